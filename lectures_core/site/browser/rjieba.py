"""Stands in for `rjieba`. The worker fetches the segmenter when a text first needs it."""

from importlib import import_module

from lectures_core.site.browser.host import NotFetched


def cut(characters: str) -> list[str]:
    try:
        segmenter = import_module("jieba_wasm")
    except ModuleNotFoundError:
        raise NotFetched("jieba") from None
    return list(segmenter.cut(characters, True))
