#include "core/blueprint/library/plugin_lock.h"
#include "core/blueprint/library/wagon_cache.h"
#include "tests/fuzz/invariants.h"

using namespace cyano;
using namespace cyano::library;
using test::require;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Result<PluginLock> lock =
        parseLock(QByteArray(reinterpret_cast<const char *>(data), qsizetype(size)));
    if (!lock) {
        require(!lock.error().isEmpty(), "a refusal has a reason");
        return 0;
    }
    const Result<PluginLock> again = parseLock(lockText(*lock));
    require(again && again->size() == lock->size(), "what is written can be read");
    for (const LockedPlugin &plugin : *lock) {
        require(isSafeName(plugin.name) && isSafeName(plugin.version),
                "a name cannot lead out of the library");
        require(!plugin.yaml.isEmpty() && std::ranges::all_of(plugin.yaml, isSha256),
                "a plugin has checksums");
        require(plugin.wagon.isEmpty() || isSha256(plugin.wagon), "a wagon's checksum is one");
        require(again->contains(plugin.name) && *again->find(plugin.name) == plugin, "a plugin reads back");
    }
    return 0;
}
