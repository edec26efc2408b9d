"""What a thumb does to a page."""

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).first.tap()
