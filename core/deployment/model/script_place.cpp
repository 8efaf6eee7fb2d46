#include "core/deployment/model/script_place.h"

#include <QRegularExpression>

namespace cyano::model {

QString ScriptPlace::toErrorLine() const
{
    return "At " + path + u':' + QString::number(line);
}

std::optional<ScriptPlace> ScriptPlace::inError(const QString &error)
{
    static const QRegularExpression errorLine(R"(^At (/.+):(\d+)$)", QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = errorLine.match(error);
    if (!match.hasMatch())
        return {};
    return ScriptPlace{match.captured(1), match.captured(2).toInt()};
}

} // namespace cyano::model
