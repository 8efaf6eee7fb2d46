#pragma once

#include "core/base/source_file.h"

#include <QHash>
#include <QStringList>

namespace cyano::edit {

/// One level of nesting around a position.
struct Level
{
    /// Empty in a list, and in a mapping whose key is still being typed.
    QString key;
    bool isList = false;
    /// In a list: the items before this one, where they are scalars.
    QStringList earlierItems;
    /// In a block mapping inside a definition: the other keys, with their values if those are on the same
    /// line.
    QHash<QString, QString> siblings;
    bool isFlow = false;
    int line = 0;
    int column = 0;
};

/// Where a position lies in the structure of a file.
struct Place
{
    /// Outermost first. A key that the position is on is not among them.
    QList<Level> levels;
    /// A word that starts its line or list item may turn out to be either.
    bool mayBeKey = false;
    bool mayBeValue = false;
    bool inFlow = false;
    /// The keys beside the one that the position is on.
    QHash<QString, QString> siblings;
    /// The whole word there, without quotes, and where it lies.
    QString word;
    int begin = 0;
    int end = 0;

    QString keyAt(qsizetype depth) const { return levels.value(depth).key; }
};

/// Goes by indentation and brackets alone, so it works in the middle of typing, while the text is not YAML.
/// In a comment, the place may be neither key nor value.
Place placeAt(const SourceFile &file, int offset);

} // namespace cyano::edit
