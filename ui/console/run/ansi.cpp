#include "ui/console/run/ansi.h"

#include <QRegularExpression>

namespace cyano::ui {

namespace {

const QRegularExpression &escapes()
{
    // A control sequence, whose parameters and final letter are captured; an OSC string; or any other escape.
    static const QRegularExpression pattern(
        R"(\x1b(?:\[([0-?]*)[ -/]*([@-~])|\][^\x07\x1b]*(?:\x07|\x1b\\)|[ -/]*[0-~]?))");
    return pattern;
}

std::optional<Role> applyGraphics(const QStringList &codes, std::optional<Role> role)
{
    static const QList<Role> colors{Role::SecondaryText, Role::Failed,   Role::Done,    Role::Warning,
                                    Role::Accent,        Role::Function, Role::Network, Role::Text};
    for (qsizetype i = 0; i < codes.size(); ++i) {
        const int code = codes[i].toInt();
        if (code == 0 || code == 39)
            role.reset();
        else if (code == 38 || code == 48)
            i += codes.value(i + 1) == u"5" ? 2 : 4; // A palette index, or red, green and blue
        else if ((code >= 30 && code <= 37) || (code >= 90 && code <= 97))
            role = colors[code % 10];
    }
    return role;
}

} // namespace

QList<ColoredText> parseAnsi(const QString &line)
{
    QList<ColoredText> parts;
    std::optional<Role> role;
    qsizetype taken = 0;
    const auto takeUpTo = [&](qsizetype end) {
        if (end > taken)
            parts.append({line.mid(taken, end - taken), role});
    };
    for (const QRegularExpressionMatch &match : escapes().globalMatch(line)) {
        takeUpTo(match.capturedStart());
        taken = match.capturedEnd();
        if (match.capturedView(2) == u"m")
            role = applyGraphics(match.captured(1).split(u';'), role);
    }
    takeUpTo(line.size());
    return parts;
}

QString stripAnsi(const QString &line)
{
    return line.contains(u'\x1b') ? QString(line).remove(escapes()) : line;
}

} // namespace cyano::ui
