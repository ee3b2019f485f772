"""The compiled catalogues are true to the written ones, and those to the source."""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO

import pytest

from assets.source import words as source
from assets.source.words import TEMPLATE, TRANSLATED, is_translated, key_of, po_file
from game.view.typefaces import face_for, lacking
from game.words import catalogue

pytestmark = pytest.mark.slow

MEND = "run python -m assets.source.words, and translate what it lists"
each_language = pytest.mark.parametrize("language", TRANSLATED, ids=lambda each: each.code)
read = cache(source.read)


def ids(messages):
    return {(each.context, each.id) for each in messages if each.id}


def forms(message):
    return message.string if message.pluralizable else [message.string]


def test_the_template_has_just_the_words_of_the_code_and_the_maps():
    assert ids(read(TEMPLATE)) == ids(source.extract()), MEND


@each_language
def test_no_catalogue_lacks_a_string(language):
    written = read(po_file(language))
    assert ids(filter(is_translated, written)) == ids(read(TEMPLATE)), MEND
    assert "Model-translated" in written.header_comment


@each_language
def test_what_is_shipped_is_what_is_written(language):
    fresh = GNUTranslations(BytesIO(source.compiled(read(po_file(language)))))
    shipped = catalogue(language)
    assert {**shipped._catalog, "": ""} == {**fresh._catalog, "": ""}, MEND
    assert list(map(shipped.plural, range(200))) == list(map(fresh.plural, range(200)))


@each_language
def test_translations_keep_their_placeholders_and_line_breaks(language):
    def marks(words):
        return sorted(re.findall(r"{\w+}|[{}\n]", words))

    for message in filter(lambda each: each.id, read(po_file(language))):
        for form in forms(message):
            assert marks(form) == marks(key_of(message)[1]), form


@each_language
def test_one_typeface_has_every_letter_of_a_language(language):
    words = "".join(form for each in read(po_file(language)) if each.id for form in forms(each))
    assert lacking(face_for(language.letters), words + language.name) == ""
