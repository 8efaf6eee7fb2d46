#pragma once

#include <QTextLayout>

class QTextBlock;

namespace cyano::ui {

enum class Language { Yaml, Script, Plain };

using Formats = QList<QTextLayout::FormatRange>;

/// The colours of one line. It looks only at the lines above that it is indented under, so that a view can
/// colour just what it shows.
Formats formatsOf(const QTextBlock &block, Language language);

} // namespace cyano::ui
