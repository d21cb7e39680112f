"""An extension module built on showhand.h, as C and as C++, gives the reference's answers."""

import importlib.util
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import numpy as np
import pytest

import showhand as sh

SOURCE = """
#include <showhand.h>

static const showhand_api* sh;

static PyObject* evaluate(PyObject* self, PyObject* cards) {
  return PyLong_FromLong(sh->evaluate((uint8_t*)PyBytes_AsString(cards), PyBytes_Size(cards)));
}

static PyObject* decode(PyObject* self, PyObject* mask) {
  const uint32_t strength = sh->evaluate_mask(PyLong_AsUnsignedLongLong(mask));
  return Py_BuildValue("Iii", strength, sh->category(strength), sh->rank_class(strength));
}

static PyObject* compare(PyObject* self, PyObject* args) {
  const showhand_ranking* ranking = sh->ranking(PyTuple_GetItem(args, 0));
  const uint8_t* cards = (uint8_t*)PyBytes_AsString(PyTuple_GetItem(args, 1));
  if (!ranking) return NULL;
  const int order = sh->compare(ranking, cards, cards + 3);
  return order == SHOWHAND_REFUSED ? Py_NewRef(Py_None) : PyLong_FromLong(order);
}

static PyMethodDef functions[] = {{"evaluate", evaluate, METH_O}, {"decode", decode, METH_O},
                                  {"compare", compare, METH_VARARGS}, {NULL}};
static PyModuleDef module = {PyModuleDef_HEAD_INIT, "client", NULL, -1, functions};

PyMODINIT_FUNC PyInit_client(void) {
  PyObject* made = (sh = showhand_import()) ? PyModule_Create(&module) : NULL;
#ifdef Py_GIL_DISABLED
  if (made) PyUnstable_Module_SetGIL(made, Py_MOD_GIL_NOT_USED);
#endif
  return made;
}
"""
HANDS = sh.Rng(2).deals(100, 7).tolist()


def build(source, language, folder):
    compiler = shutil.which("cc" if language == "c" else "c++")
    if not compiler or sys.platform == "win32":
        pytest.skip("needs a Unix compiler")
    built = folder / "client.so"
    includes = Path(sh.__file__).with_name("include"), sysconfig.get_path("include")
    flags = ["-shared", "-fPIC", *(f"-I{include}" for include in includes)]
    if sys.platform == "darwin":
        flags += ["-undefined", "dynamic_lookup"]
    command = [compiler, *flags, "-o", built, "-x", language, "-"]
    subprocess.run(command, input=source, text=True, check=True)
    spec = importlib.util.spec_from_file_location("client", built)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.fixture(scope="module", params=["c", "c++"])
def client(request, tmp_path_factory):
    return build(SOURCE, request.param, tmp_path_factory.mktemp("client"))


def test_poker(client):
    for hand in (hand[:size] for hand in HANDS for size in (5, 6, 7)):
        strength = sh.reference.evaluate(hand)
        assert client.evaluate(bytes(hand)) == strength
        decoded = strength, sh.category(strength), sh.rank_class(strength)
        assert client.decode(sh.mask(hand)) == decoded


def test_bad_poker_hands(client):
    for hand in [], range(4), range(8), *([0, 1, 2, 3, 4, bad] for bad in (4, 52, 54, 255)):
        assert client.evaluate(bytes(hand)) == 0
    for mask in 0, 15, 255, 31 | 1 << 13, 31 | 1 << 63:
        assert client.decode(mask) == (0, -1, 0)


def test_compare(client):
    ranking, slow = sh.ranking("zhajinhua"), sh.reference.ranking("zhajinhua")
    for hand in [*HANDS, list(sh.parse("2c 3d 5h Ac Ad Ah"))]:
        assert client.compare(ranking, bytes(hand)) == slow.compare(hand[:3], hand[3:6])
    for cards in [0, 0, 1, 2, 3, 4], [0, 1, 2, 3, 4, 52], [0, 1, 255, 3, 4, 5]:
        assert client.compare(ranking, bytes(cards)) is None


def test_only_a_three_card_ranking_compares(client):
    with pytest.raises(sh.ShowhandError, match="omaha is not a three-card ranking"):
        client.compare(sh.ranking("omaha"), bytes(6))
    with pytest.raises(TypeError, match="Ranking"):
        client.compare("zhajinhua", bytes(6))


def test_the_cython_example_in_the_manual(tmp_path):
    pytest.importorskip("Cython")
    page = (Path(__file__).parents[2] / "docs/speed/numba.md").read_text(encoding="utf-8")
    source = tmp_path / "client.pyx"
    source.write_text(page.partition("```text")[2].partition("```")[0])
    subprocess.run([sys.executable, "-m", "cython", "-3", source], check=True)
    best = build(source.with_suffix(".c").read_text(encoding="utf-8"), "c", tmp_path).best
    hands = np.array(HANDS, np.uint8)
    assert best(hands) == max(map(sh.reference.evaluate, HANDS))
    hands[-1, :2] = 0
    with pytest.raises(sh.CardError, match="duplicate card 2c"):
        best(hands)
