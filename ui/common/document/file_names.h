#pragma once

#include <QStringList>

// What a file is called in tabs, titles and messages.

namespace cyano::ui {

class TextDocument;

/// The file's name after as many of its folders as tell it from the others, and at least `folders` of them:
/// `db/application.yaml`.
QString distinctName(const QString &path, const QStringList &others, int folders = 0);

/// The same among all the files that are open.
QString distinctName(const TextDocument *document, int folders = 0);

} // namespace cyano::ui
