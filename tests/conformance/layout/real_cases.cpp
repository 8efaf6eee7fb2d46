#include "tests/conformance/layout/real_cases.h"

#include "core/base/json.h"

namespace cyano::test {

ValueList validCases(const QDir &real)
{
    ValueList cases;
    for (const QFileInfo &info : QDir(real.filePath("expected")).entryInfoList({"*.jsonl"})) {
        QFile file(info.filePath());
        file.open(QIODevice::ReadOnly);
        while (!file.atEnd()) {
            if (const Result<Value> entry = fromJson(file.readLine()); entry && (*entry)["valid"].toBool())
                cases.append(*entry);
        }
    }
    return cases;
}

} // namespace cyano::test
