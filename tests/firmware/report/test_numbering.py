import errno
import os
import sqlite3
from contextlib import closing

import pytest

from beanboard.report import find_class_list, make
from beanboard.storage.record.recorder import record_in
from beanboard.testing import Bench
from support.pupils import count_six


@pytest.fixture
def state(tmp_path):
    return tmp_path / "state"


@pytest.fixture
def numbered(tmp_path):
    return tmp_path / "class numbered.csv"


@pytest.fixture
def read(tmp_path, state):
    """As a stick's list is read."""

    def read(content=None, language="english"):
        if content is not None:
            (tmp_path / "class.csv").write_text(content, "utf-8")
        return make(state, find_class_list(tmp_path), [], language=language).class_list

    return read


def play(state, *children):
    with Bench(state) as board:
        for child in children:
            count_six(board, child, 1)


@pytest.mark.parametrize(
    "content",
    [
        "Ana Soto\nBen Li\n",
        "Year 1, Oak class\n\nAna Soto\nBen Li\n",
        "Ana,Soto\nBen,Li\n",
        "Name\nAna Soto\nBen Li\nTotal: 2",
        "Number,Name\n,Ana Soto\n,Ben Li\n",
        "Nombre;Edad\nAna Soto;5\nBen Li;6\n",
        "Name,Birthday\nAna Soto,2020-01-02\nBen Li,2020-03-04\n",
        "Name,Class\nAna Soto,Room 9\nBen Li,Room 12\n",
        "Name\tClass\nAna Soto\tRoom 9\nBen Li\tRoom 12\n",
        "Name Grade\nAna Soto 2\nBen Li 1\n",
        "Nombre,Grado escolar\nAna Soto,2\nBen Li,1\n",
        "Name,Year\nAna Soto,2\nBen Li,1\n",
        "sourcedId,givenName,familyName,grades\n9,Ana,Soto,02\n8,Ben,Li,01\n",
        "sourcedId,status,enabledUser,orgSourcedIds,role,username,givenName,familyName,password\n"
        't1,,true,"s1,s2",teacher,sash,Sue,Ash,Moon\nu1,,true,s1,student,asoto,Ana,Soto,Tiger\n'
        "u2,tobedeleted,true,s1,student,cy,Cy,Fox,Sun\nu3,,true,s1,student,bli,Ben,Li,Apple\n",
        "Legal Surname,Legal Forename,Preferred Forename,Admission Number,Year Group\n"
        "Soto,Anabel,Ana,000012,1\nLi,Ben,,000009,2\n",
        "Nom élève;Nom d'usage élève;Prénom élève;Date naissance;Sexe;INE;Niveau\n"
        "Vega;Soto;Ana;03/09/2020;F;1A;GS\nLi;;Ben;01/02/2020;M;2B;GS\n",
        "School_id,Student_id,Student_number,Last_name,First_name,Grade,Contact_name\n"
        "3,501,90501,Soto,Ana,1,Luz Soto\n3,501,90501,Soto,Ana,1,Leo Soto\n"
        "3,502,90502,Li,Ben,2,Mei Li\n",
        "username,password,firstname,lastname,email\na,Tiger,Ana,Soto,a@x.org\nb,Sun,Ben,Li,b@x.org",
        "First Name [Required],Last Name [Required],Password [Required]\nAna,Soto,X\nBen,Li,Y",
    ],
    ids=range(19),
)
def test_a_list_with_no_numbers_gets_a_numbered_one_beside_it(read, numbered, content):
    found = read(content)
    assert (found.names, found.mistakes) == ({1: "Ana Soto", 2: "Ben Li"}, [])
    assert numbered.name in str(found.notice)
    assert numbered.read_text("utf-8-sig") == "Number,Name\n1,Ana Soto\n2,Ben Li\n"
    assert numbered.with_name("class.csv").read_text("utf-8") == content


def test_a_name_keeps_its_number_and_never_takes_one_that_was_played_under(read, state, numbered):
    play(state, 1, 3)
    assert read("Ana\nBen Li\nZoé").names == {2: "Ana", 4: "Ben Li", 5: "Zoé"}
    play(state, 2, 6)
    before = numbered.stat()
    found = read("Name\nZOE\nLi, Ben\nAna")
    assert (found.names, found.mistakes) == ({2: "Ana", 4: "Ben Li", 5: "Zoé"}, [])
    assert (found.notice, numbered.stat().st_ino) == (None, before.st_ino)
    found = read("Abe\nZoé\nAna")
    assert found.names == {2: "Ana", 4: "Ben Li", 5: "Zoé", 7: "Abe"}
    assert ["number 4 is kept" in it.cause for it in found.mistakes] == [True]
    numbered.with_name("class.csv").unlink()
    assert read().names == found.names


def test_her_changes_to_the_numbered_list_stand(read, numbered):
    read("Ana\nBen")
    numbered.write_text("Name;Notes;Number\nAna;shy;9\nBen;;1\nDee;;2\n")
    assert read("Ana\nBen\nCy").names == {1: "Ben", 2: "Dee", 3: "Cy", 9: "Ana"}
    assert "Ana,shy,9" in numbered.read_text("utf-8-sig")
    assert read("Number,Name\n5,Ana").names == {5: "Ana"}


def test_two_children_of_one_name_have_a_number_each(read):
    found = read("Ana\nBen\nAna")
    assert found.names == {1: "Ana", 2: "Ben", 3: "Ana"}
    assert [it.line for it in found.mistakes] == [1, 3]
    assert read("Ben\nAna").names == read("Ana\nAna\nBen").names == found.names


@pytest.mark.parametrize("language", ["english", "french", "spanish"])
def test_the_numbered_list_runs_no_formula_and_reads_back(read, numbered, language):
    names = {1: "=1+1", 2: "Li, Ben", 3: "a;@b", 4: "a,-b"}
    content = "Name\tAge\n" + "".join(f"{name}\t5\n" for name in names.values())
    assert read(content, language).names == read().names == names
    assert "'=1+1" in numbered.read_text("utf-8-sig")


@pytest.mark.parametrize("spoilt", [b"Number,Name\nx,Ana\n2,Ben", b"Ana\nBen", b"", bytes(9)])
def test_a_spoilt_numbered_list_is_never_written_over(read, numbered, spoilt):
    numbered.write_bytes(spoilt)
    found = read("Ana\nBen\nCy")
    assert not {"Ana", "Cy"} & set(found.names.values())
    assert any("mend class numbered.csv" in it.advice for it in found.mistakes)
    assert numbered.read_bytes() == spoilt


def test_with_too_few_numbers_nobody_is_chosen(read, state, numbered):
    play(state, 7)
    found = read("Name\n" + "".join(f"Child {it}x\n" for it in range(32)))
    assert (found.names, numbered.exists()) == ({}, False)
    assert "32 without a number, and 31 of the 32" in found.mistakes[0].cause


def test_no_number_is_given_while_the_record_cannot_be_read(read, state):
    play(state, 2)
    read("Ana")
    with closing(sqlite3.connect(record_in(state))) as db:
        db.execute("PRAGMA user_version = 99")
    found = read("Ana\nBen")
    assert found.names == {1: "Ana"}
    assert "until the whole record can be read" in found.mistakes[0].cause


def test_a_number_that_cannot_be_kept_is_not_shown(read, tmp_path, monkeypatch):
    def refuse(_):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    read("Ana")
    monkeypatch.setattr(os, "fsync", refuse)
    found = read("Ana\nBen")
    assert found.names == {1: "Ana"}
    assert "cannot be written: Read-only" in found.mistakes[0].cause
    assert sorted(it.name for it in tmp_path.iterdir()) == ["class numbered.csv", "class.csv"]
