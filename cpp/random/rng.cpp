#include "random/rng.hpp"

#include <stdexcept>

#if defined(_WIN32)
#include <windows.h>
// windows.h must come first.
#include <bcrypt.h>
#else
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>
#if __has_include(<sys/random.h>)
#include <sys/random.h>
#endif
#endif

namespace showhand {
namespace {

// Safe in a fork handler: it takes no lock and allocates nothing.
bool fill_from_system(Key& key) {
#if defined(_WIN32)
  return BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&key), sizeof key,
                         BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
#else
#if __has_include(<sys/random.h>)
  if (getentropy(&key, sizeof key) == 0) return true;
#endif
  const int file = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  const bool filled = read(file, &key, sizeof key) == ssize_t{sizeof key};
  close(file);
  return filled;
#endif
}

// Mixed into every unseeded key. Only a fork's child writes it, while it still has one thread, so
// deals read it without a lock.
Key fork_salt{};
bool fork_salt_is_fresh = true;

bool watch_forks() {
#if defined(_WIN32)
  return true;
#else
  static const bool watching = pthread_atfork(nullptr, nullptr, [] {
                                 fork_salt_is_fresh = fill_from_system(fork_salt);
                               }) == 0;
  return watching;
#endif
}

[[noreturn]] void no_entropy() {
  throw std::runtime_error("the operating system gave no random bytes for the key");
}

}  // namespace

Rng::Rng(std::uint32_t stream, std::uint64_t position) : Rng(Key{}, stream, position) {
  seeded_ = false;
  if (!watch_forks() || !fill_from_system(key_)) no_entropy();
}

Key Rng::key_in_this_process() const {
  if (!fork_salt_is_fresh) no_entropy();
  Key key = key_;
  for (int i = 0; i < 8; ++i) key.words[i] ^= fork_salt.words[i];
  return key;
}

}  // namespace showhand
