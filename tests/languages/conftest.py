import pytest

from assets.languages.update import template
from tagbox import languages
from tests.languages import pseudo


@pytest.fixture(scope="session")
def sentences():
    return template()


@pytest.fixture(scope="session")
def _folder(tmp_path_factory, sentences):
    folder = tmp_path_factory.mktemp("languages")
    pseudo.install(folder, sentences)
    return folder


@pytest.fixture
def with_pseudo(_folder, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", _folder)
