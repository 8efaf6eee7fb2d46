#include "core/blueprint/dsl/types.h"

#include "core/blueprint/dsl/dialect.h"

namespace cyano::dsl {

namespace {

/// The name as the sample's dialect spells it, or nothing if that is Cloudify's or no dialect's.
std::optional<QString> spelledLike(const QString &sample, const QString &name)
{
    const Dialect dialect =
        sample.startsWith(u'c') ? Dialect::Cloudify : dialectOf(sample).value_or(Dialect::Cloudify);
    return dialect == Dialect::Cloudify ? std::nullopt : std::optional(spelledIn(dialect, name));
}

} // namespace

bool hasAncestor(const QStringList &hierarchy, const QString &ancestor)
{
    if (hierarchy.contains(ancestor))
        return true;
    const auto spelled = hierarchy.isEmpty() ? std::nullopt : spelledLike(hierarchy.first(), ancestor);
    return spelled && hierarchy.contains(*spelled);
}

qsizetype Operations::indexOf(const QString &name) const
{
    const qsizetype index = OrderedMap::indexOf(name);
    const auto spelled = index >= 0 || isEmpty() ? std::nullopt : spelledLike(at(0).name, name);
    return spelled ? OrderedMap::indexOf(*spelled) : index;
}

const Operation *Operations::find(const QString &name) const
{
    const qsizetype index = indexOf(name);
    return index < 0 ? nullptr : &at(index);
}

} // namespace cyano::dsl
