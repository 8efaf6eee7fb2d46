#pragma once

#include <QTextLayout>

class QTextBlock;

namespace cyano::ui {

enum class Language { Yaml, Script, Plain };

using Formats = QList<QTextLayout::FormatRange>;

/// The colours of one line. It looks only at the lines above that it is indented under, so that a view can
/// colour just what it shows.
/// Looking up for the start of a `|` or `>` scalar is slow. `scalarMayBeOpen` carries what is known from one
/// line to the next, and starts as true.
Formats formatsOf(const QTextBlock &block, Language language, bool &scalarMayBeOpen);

} // namespace cyano::ui
