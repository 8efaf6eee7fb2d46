#pragma once

#include <QString>

namespace cyano::test {

/// A path in the checkout.
QString sourcePath(const QString &relative);
/// A built program, such as `cyano`.
QString programPath(const QString &name);

/// Makes the folders too, and returns the path.
QString writeFile(const QString &path, const QByteArray &bytes);
QByteArray readFile(const QString &path);

} // namespace cyano::test
