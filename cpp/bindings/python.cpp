#include "bindings/python.hpp"

#include <cstring>

namespace showhand::bindings {
namespace {

PyObject *showhand_error, *card_error, *range_error;  // kept for the life of the process

// Messages may quote bytes from outside, such as an environment variable.
void set_error(PyObject* type, const char* message) {
  if (PyObject* text = PyUnicode_DecodeUTF8(message, std::strlen(message), "replace")) {
    PyErr_SetObject(type, text);
    Py_DECREF(text);
  }
}

void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(thrown);
  } catch (const CardError& error) {
    set_error(card_error, error.what());
  } catch (const RangeError& error) {
    set_error(range_error, error.what());
  } catch (const ShowhandError& error) {
    set_error(showhand_error, error.what());
  }
}

}  // namespace

void bind_errors() {
  const py::module_ errors = py::module_::import("showhand.errors");
  const auto keep = [&](const char* name) { return py::object(errors.attr(name)).release().ptr(); };
  showhand_error = keep("ShowhandError");
  card_error = keep("CardError");
  range_error = keep("RangeError");
  py::register_local_exception_translator(translate);
}

void set_python_error() noexcept {
  try {
    translate(std::current_exception());
  } catch (py::error_already_set& error) {
    error.restore();
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const std::bad_alloc&) {
    PyErr_NoMemory();
  } catch (const std::exception& error) {
    set_error(PyExc_RuntimeError, error.what());
  }
}

void rethrow_at(const std::string& place) {
  try {
    throw;
  } catch (const CardError& error) {
    throw CardError(place + ": " + error.what());
  } catch (const py::type_error& error) {
    throw py::type_error(place + ": " + error.what());
  } catch (const py::error_already_set& error) {
    if (!error.matches(card_error)) throw;
    throw CardError(place + ": " + std::string(py::str(error.value())));
  }
}

std::string short_repr(py::handle object) {
  return py::module_::import("showhand._checks").attr("show")(object).cast<std::string>();
}

std::string type_and_value(py::handle object) {
  if (object.is_none()) return "None";
  return std::string(Py_TYPE(object.ptr())->tp_name) + " " + short_repr(object);
}

bool is_integer(PyObject* object) {
  if (PyLong_Check(object)) return !PyBool_Check(object);
  // NumPy's arrays, and its bool before version 2, also claim __index__.
  return PyIndex_Check(object) && !PySequence_Check(object) &&
         std::strncmp(Py_TYPE(object)->tp_name, "numpy.bool", 10) != 0;
}

std::uint64_t integer_argument(PyObject* object, const char* name, std::uint64_t least,
                               std::uint64_t most) {
  if (!is_integer(object)) {
    throw py::type_error(std::string(name) + " must be an integer, not " + type_and_value(object));
  }
  const py::object number = own(PyNumber_Index(object));
  const std::uint64_t value = PyLong_AsUnsignedLongLong(number.ptr());
  const bool fits = value != ~std::uint64_t{0} || !PyErr_Occurred();
  if (fits && least <= value && value <= most) return value;
  PyErr_Clear();
  throw ShowhandError(std::string(name) + " must be from " + std::to_string(least) + " to " +
                      std::to_string(most) + ", not " + short_repr(number));
}

void sort_arguments(const char* function, std::initializer_list<const char*> names, int required,
                    PyObject* const* args, Py_ssize_t count, PyObject* keywords, PyObject** slots,
                    bool keep_none) {
  const auto refuse = [&](const std::string& why) {
    throw py::type_error(std::string(function) + "() " + why);
  };
  const Py_ssize_t size = Py_ssize_t(names.size());
  if (count > size) {
    refuse("takes at most " + std::to_string(size) + " arguments, not " + std::to_string(count));
  }
  for (Py_ssize_t i = 0; i < size; ++i) slots[i] = i < count ? args[i] : nullptr;
  for (Py_ssize_t k = 0; keywords && k < PyTuple_GET_SIZE(keywords); ++k) {
    PyObject* keyword = PyTuple_GET_ITEM(keywords, k);
    Py_ssize_t i = 0;
    while (i < size && PyUnicode_CompareWithASCIIString(keyword, names.begin()[i]) != 0) ++i;
    if (i == size) refuse("got an unexpected keyword argument " + short_repr(keyword));
    if (slots[i]) refuse("got two values for " + short_repr(keyword));
    slots[i] = args[count + k];
  }
  for (Py_ssize_t i = 0; i < size; ++i) {
    if (i < required && !slots[i]) refuse(std::string("needs the argument ") + names.begin()[i]);
    if (i >= required && slots[i] == Py_None && !keep_none) slots[i] = nullptr;
  }
}

void add_public_functions(py::module_& module, PyMethodDef* functions) {
  if (PyModule_AddFunctions(module.ptr(), functions) < 0) throw py::error_already_set();
  for (; functions->ml_name; ++functions) {
    module.attr(functions->ml_name).attr("__module__") = "showhand";
  }
}

void run_released(py::handle threads, py::handle progress,
                  const std::function<void(const Workers&)>& work) {
  const Workers workers{int(integer_argument(threads.ptr(), "threads", 1, kMostThreads)),
                        [progress](double done) {
                          const py::gil_scoped_acquire held;
                          if (PyErr_CheckSignals() != 0) throw py::error_already_set();
                          if (!progress.is_none()) progress(done);
                        }};
  const py::gil_scoped_release released;
  work(workers);
}

}  // namespace showhand::bindings
