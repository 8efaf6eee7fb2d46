#include "core/plugins/cloudstack/functions.h"

#include "core/base/suggest.h"

#include <QRegularExpression>

namespace cyano::cloudstack {

bool Function::undoes() const
{
    static const QRegularExpression undoing(R"(\.(stop|delete|disconnect|detach))");
    return QString::fromLatin1(name).contains(undoing);
}

Result<Function> functionFor(const dsl::Operation &operation)
{
    const bool isOurs = operation.implementation.startsWith(modulePrefix);
    const QString wanted = operation.implementation.mid(isOurs ? modulePrefix.size() : 0);
    QStringList names;
    for (const Functions &functions : allFunctions()) {
        for (const Function &function : functions) {
            names.append(QString::fromLatin1(function.name));
            if (isOurs && names.last() == wanted)
                return function;
        }
    }
    return fail(
        withSuggestion(Tr::tr("The CloudStack plugin has no function '%1'.").arg(wanted), wanted, names));
}

} // namespace cyano::cloudstack
