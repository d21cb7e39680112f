// Opens the capsules of Arrow's C data interface. showhand/rankings/arrow.py reads what is in them.
#include <cstring>
#include <memory>
#include <utility>

#include "bindings/python.hpp"

namespace showhand::bindings::for_arrow {
namespace {

// The layouts are fixed by the interface's specification.
struct Schema {
  const char *format, *name, *metadata;
  std::int64_t flags, n_children;
  Schema **children, *dictionary;
  void (*release)(Schema*);
  void* private_data;
};

struct Array {
  std::int64_t length, null_count, offset, n_buffers, n_children;
  const void** buffers;
  Array **children, *dictionary;
  void (*release)(Array*);
  void* private_data;
};

struct Stream {
  int (*get_schema)(Stream*, Schema*);
  int (*get_next)(Stream*, Array*);
  const char* (*get_last_error)(Stream*);
  void (*release)(Stream*);
  void* private_data;
};

constexpr int kDeepest = 32;

template <class T>
T& opened(py::handle capsule, const char* name) {
  if (!PyCapsule_IsValid(capsule.ptr(), name)) {
    throw py::type_error(std::string("expected a capsule named ") + name + ", not " +
                         type_and_value(capsule));
  }
  T& inside = *static_cast<T*>(PyCapsule_GetPointer(capsule.ptr(), name));
  if (!inside.release) throw ShowhandError("the Arrow data has been read already");
  return inside;
}

// Metadata is a count of pairs, and then each key and value after its length.
py::bytes metadata_of(const Schema& schema, std::string_view key) {
  const char* next = schema.metadata;
  const auto number = [&] {
    std::int32_t read;
    std::memcpy(&read, std::exchange(next, next + sizeof read), sizeof read);
    if (read < 0) throw ShowhandError("the Arrow schema's metadata is damaged");
    return std::size_t(read);
  };
  const auto text = [&] {
    const std::size_t size = number();
    return std::string_view(std::exchange(next, next + size), size);
  };
  for (std::size_t pairs = next ? number() : 0; pairs > 0; --pairs) {
    const std::string_view found = text(), value = text();
    if (found == key) return py::bytes(value);
  }
  return {};
}

// (format, length, offset, null count, addresses of the buffers, children, dictionary or None,
// name)
py::tuple described(const Schema& schema, const Array& array, int depth = 0) {
  if (schema.n_children != array.n_children || !schema.dictionary != !array.dictionary ||
      array.length < 0 || array.offset < 0) {
    throw ShowhandError("the Arrow array does not fit its schema");
  }
  if (depth > kDeepest) throw ShowhandError("the Arrow array is nested too deeply");
  py::list buffers, children;
  for (std::int64_t i = 0; i < array.n_buffers; ++i) {
    buffers.append(reinterpret_cast<std::uintptr_t>(array.buffers[i]));
  }
  for (std::int64_t i = 0; i < array.n_children; ++i) {
    children.append(described(*schema.children[i], *array.children[i], depth + 1));
  }
  py::object dictionary = py::none();
  if (array.dictionary) dictionary = described(*schema.dictionary, *array.dictionary, depth + 1);
  return py::make_tuple(schema.format, array.length, array.offset, array.null_count, buffers,
                        children, dictionary, py::bytes(schema.name ? schema.name : ""));
}

// A capsule that owns what `get` takes from the stream, or None at the stream's end.
template <class T>
py::object taken(py::handle capsule, int (*Stream::*get)(Stream*, T*), const char* name) {
  Stream& stream = opened<Stream>(capsule, "arrow_array_stream");
  const py::capsule owner(
      new T{}, name, +[](void* pointer) {
        const std::unique_ptr<T> held(static_cast<T*>(pointer));
        if (held->release) held->release(held.get());
      });
  T* const item = owner.get_pointer<T>();
  int failure;
  {
    const py::gil_scoped_release released;  // the producer may wait for threads that need it
    failure = (stream.*get)(&stream, item);
  }
  if (failure) {
    const char* const reason = stream.get_last_error(&stream);
    throw ShowhandError("the Arrow stream failed: " +
                        std::string(reason ? reason : std::strerror(failure)));
  }
  return item->release ? py::object(owner) : py::none();
}

}  // namespace

void bind(py::module_& module) {
  module.def("arrow_schema",
             [](py::handle stream) { return taken(stream, &Stream::get_schema, "arrow_schema"); });
  module.def("arrow_next",
             [](py::handle stream) { return taken(stream, &Stream::get_next, "arrow_array"); });
  module.def("arrow_metadata", [](py::handle schema, std::string_view key) {
    return metadata_of(opened<Schema>(schema, "arrow_schema"), key);
  });
  module.def("arrow_layout", [](py::handle schema, py::handle array) {
    return described(opened<Schema>(schema, "arrow_schema"), opened<Array>(array, "arrow_array"));
  });
}

}  // namespace showhand::bindings::for_arrow
