#include "core/blueprint/library/built_in_plugins.h"

#include <algorithm>

namespace cyano::library {

std::span<const BuiltInPlugin> builtInPlugins()
{
    static constexpr BuiltInPlugin plugins[] = {
        {u"cloudstack", u"1.3.1", 1},  {u"fabric", u"2.0.27", 1},         {u"openstack", u"3.3.9", 3},
        {u"terraform", u"0.20.10", 0}, {u"utilities", u"2.0.7", 1, true},
    };
    return plugins;
}

const BuiltInPlugin *builtInPlugin(const QString &name)
{
    const auto found = std::ranges::find(builtInPlugins(), name, &BuiltInPlugin::name);
    return found == builtInPlugins().end() ? nullptr : &*found;
}

} // namespace cyano::library
