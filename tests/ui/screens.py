"""A screen and its fingers, as SDL 2.32 reports them."""

import pygame

_MOUSE = {pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN, pygame.FINGERUP: pygame.MOUSEBUTTONUP}
TV_4K = [(3840, 2160), (4096, 2160), (2560, 1440), (1920, 1080), (1600, 1200), (1280, 720)]


def attach_screen(monkeypatch, modes):
    """Under KMSDRM, with its own mode first. Returns a list of the modes that it is driven at."""
    driven, set_mode = [], pygame.display.set_mode

    def drive(size, flags):
        size = size if any(size) else modes[0]
        large_enough = [mode for mode in modes if mode[0] >= size[0] and mode[1] >= size[1]]
        driven.append(modes[0] if flags & pygame.SCALED else min(large_enough))
        return set_mode(size)

    monkeypatch.setattr(pygame.display, "get_driver", lambda: "KMSDRM")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: modes[:1])
    monkeypatch.setattr(pygame.display, "list_modes", lambda: sorted(modes, reverse=True))
    monkeypatch.setattr(pygame.display, "set_mode", drive)
    return driven


def send_finger(kind, pixel, finger=1, desktop=False):
    """On a desktop, a mouse event comes first. Under KMSDRM none does."""
    if desktop:
        mouse = pygame.Event(_MOUSE[kind], pos=pixel, button=pygame.BUTTON_LEFT, touch=True)
        pygame.event.post(mouse)
    width, height = pygame.display.get_surface().size
    x, y = (pixel[0] + 0.5) / width, (pixel[1] + 0.5) / height
    pygame.event.post(pygame.Event(kind, touch_id=7, finger_id=finger, x=x, y=y))
