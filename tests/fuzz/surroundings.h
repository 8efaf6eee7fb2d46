#pragma once

#include "tests/fuzz/invariants.h"

#include <QTemporaryDir>

namespace cyano::test {

/// For timers and database drivers.
inline void startApplication()
{
    static int count = 1;
    static char name[] = "fuzz";
    static char *arguments[] = {name, nullptr};
    [[maybe_unused]] static const auto *application = new QCoreApplication(count, arguments);
}

/// The one place where a fuzzer may keep files.
inline QString scratchFolder()
{
    static const QTemporaryDir folder;
    require(folder.isValid(), "there is a temporary folder");
    return QFileInfo(folder.path()).canonicalFilePath();
}

inline void writeFile(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "a file can be written");
}

} // namespace cyano::test
