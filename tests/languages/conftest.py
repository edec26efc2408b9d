import pytest

from assets.languages.update import folders, template
from tagbox import languages
from tests.languages import pseudo


@pytest.fixture(scope="session")
def sentences():
    """What the catalogues in each folder must have."""
    return {folder: template(folder) for folder in folders()}


@pytest.fixture(scope="session")
def _folder(tmp_path_factory, sentences):
    folder = tmp_path_factory.mktemp("languages")
    pseudo.install(folder, [each for some in sentences.values() for each in some])
    return folder


@pytest.fixture
def with_pseudo(_folder, monkeypatch):
    monkeypatch.setattr(languages, "FOLDER", _folder)
