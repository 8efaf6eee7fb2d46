#include "core/deployment/engine/original_paths.h"

#include "core/deployment/store/store.h"

#include <QDir>
#include <QRegularExpression>

namespace cyano::engine {

namespace {

/// From the deployment's folder to the root of a copy: a revision's, a staged one or its cleaned twin.
const QString wayToCopy =
    QStringLiteral(R"((?:/revisions/\d+|/reload-\w+/\d+)?(?:/components/\w+)?/files(?:-clean)?(?=/))");

bool mayNameCopy(const QString &text, const model::Deployment &deployment)
{
    return !deployment.key.isEmpty() && text.contains(deployment.key);
}

} // namespace

QString withOriginalPaths(QString text, const model::Deployment &deployment)
{
    if (!mayNameCopy(text, deployment))
        return text;
    const QString folder = store::folderOf(deployment);
    thread_local std::pair<QString, QRegularExpression> known;
    if (known.first != folder) {
        QStringList spellings;
        for (const QString &spelling :
             {QFileInfo(folder).canonicalFilePath(), folder, QDir::cleanPath(folder)}) {
            if (!spelling.isEmpty())
                spellings.append(QRegularExpression::escape(spelling));
        }
        known = {folder, QRegularExpression("(?:" + spellings.join(u'|') + u')' + wayToCopy)};
    }
    return text.remove(known.second);
}

std::optional<model::ScriptPlace> lastPlaceNamedIn(const QString &text, const model::Deployment &deployment)
{
    if (!mayNameCopy(text, deployment))
        return {};
    // bash's word for a line is translated.
    static const QRegularExpression place(
        R"(/(\w+))" + wayToCopy + R"re((/[^:"\n]+)(?|: (?:[^\s:]+ )?(\d+):|", line (\d+)|:(\d+)[: ]))re");
    std::optional<model::ScriptPlace> last;
    for (const QRegularExpressionMatch &match : place.globalMatch(text)) {
        if (match.captured(1) == deployment.key && !match.captured(2).startsWith(u"/built-in/"))
            last = model::ScriptPlace{QDir::cleanPath(match.captured(2)), match.captured(3).toInt()};
    }
    return last;
}

} // namespace cyano::engine
