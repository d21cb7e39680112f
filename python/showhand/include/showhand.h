/* showhand's evaluators for extension modules in C, C++ and Cython. There is nothing to link.
 *
 * Each does what the Python function of its name does, with every check. Where that would raise,
 * it returns the value named below and sets no exception. Only showhand_import() and ranking()
 * need the GIL.
 */
#ifndef SHOWHAND_H
#define SHOWHAND_H

#include <Python.h>
#include <stddef.h>
#include <stdint.h>

/* What compare() returns for a bad hand. */
#define SHOWHAND_REFUSED 2

typedef struct showhand_ranking showhand_ranking;

/* Releases add members at the end, and change none. */
typedef struct showhand_api {
  size_t size; /* of this struct in the installed showhand */

  /* 0 for a bad hand. */
  uint32_t (*evaluate)(const uint8_t* cards, size_t count);
  uint32_t (*evaluate_mask)(uint64_t mask);

  /* The value of the Category, or -1 for a number that is no strength. */
  int (*category)(uint32_t strength);
  /* 0 for a number that is no strength. */
  int (*rank_class)(uint32_t strength);

  /* A three-card showhand.Ranking, valid while that object lives; or NULL, with an exception. */
  const showhand_ranking* (*ranking)(PyObject* object);
  /* Three cards against three: 1, -1, 0 or SHOWHAND_REFUSED. */
  int (*compare)(const showhand_ranking* ranking, const uint8_t* a, const uint8_t* b);
} showhand_api;

/* The functions, valid for the life of the process; or NULL, with an exception. */
static inline const showhand_api* showhand_import(void) {
  const showhand_api* api = (const showhand_api*)PyCapsule_Import("showhand._core.C_API", 0);
  if (!api || api->size >= sizeof(showhand_api)) return api;
  PyErr_SetString(PyExc_ImportError, "this module was built for a newer showhand");
  return NULL;
}

#endif
