#include "ui/console/log/log_line.h"

#include "ui/common/theme/advice.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/run_words.h"

#include <QDateTime>

namespace cyano::ui {

QList<LogLine> linesOf(const QList<model::Event> &events)
{
    QList<LogLine> lines;
    lines.reserve(events.size());
    for (const model::Event &event : events) {
        // What a script has printed stays as it is.
        QStringList texts =
            (event.type == model::EventKind::Log ? event.message : inWindowWords(event.message)).split(u'\n');
        if (texts.size() > 1 && texts.last().isEmpty())
            texts.removeLast();
        for (const QString &text : std::as_const(texts))
            lines.emplaceBack(event).message = text;
    }
    return lines;
}

QString plainText(const QList<LogLine> &lines)
{
    QString text;
    for (const LogLine &line : lines) {
        const QString place = line.deploymentId.isEmpty()
                                  ? line.instanceId
                                  : QString(line.deploymentId + u'/' + line.instanceId);
        text += QStringList{QDateTime::fromMSecsSinceEpoch(line.time).toString(Qt::ISODateWithMs),
                            model::levelName(line.level), place, shortOperation(line.operation),
                            stripAnsi(line.message)}
                    .join(u'\t');
        text += u'\n';
    }
    return text;
}

} // namespace cyano::ui
