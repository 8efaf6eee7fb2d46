#pragma once

#include <QStringList>

namespace cyano::model {

/// The value at the name's place in the list, or the first for a name that is not there.
template <typename Enum>
Enum named(const QStringList &names, const QString &name)
{
    return Enum(std::max<qsizetype>(0, names.indexOf(name)));
}

} // namespace cyano::model
