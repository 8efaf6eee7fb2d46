#pragma once

#include "core/blueprint/yaml/path.h"

namespace cyano::ui {

/// A definition's old and new path. Rows are known by their paths, so they have to follow it.
struct Renaming
{
    yaml::Path from;
    yaml::Path to;

    /// Each gives back what it is given, unless that lies in the definition.
    yaml::Path newPath(const yaml::Path &path) const
    {
        return !from.isEmpty() && path.mid(0, from.size()) == from ? to + path.mid(from.size()) : path;
    }

    QString newId(const QString &id) const
    {
        const QString old = yaml::pathToString(from);
        // An id is a path, perhaps after a kind such as `name:`.
        const qsizetype start = id.startsWith(old) ? 0 : id.indexOf(u':') + 1;
        const QString rest = id.mid(start + old.size());
        const bool isInside = !from.isEmpty() && id.mid(start).startsWith(old)
                              && (rest.isEmpty() || rest.startsWith(u'.') || rest.startsWith(u'['));
        return isInside ? QString(id.left(start) + yaml::pathToString(to) + rest) : id;
    }
};

} // namespace cyano::ui
