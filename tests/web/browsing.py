"""What a thumb does to a page."""

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.tap()


def stop_the_clock(page):
    """From now on the page's timers run only by `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(60)


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
