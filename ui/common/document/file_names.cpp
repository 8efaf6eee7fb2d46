#include "ui/common/document/file_names.h"

#include "ui/common/document/text_document.h"
#include "ui/common/document/workspace.h"

namespace cyano::ui {

QString distinctName(const QString &path, const QStringList &others, int folders)
{
    for (;; ++folders) {
        const QString end = path.section(u'/', -1 - folders);
        const auto endsAlike = [&](const QString &other) {
            return other != path && other.endsWith(u'/' + end);
        };
        if (end == path || std::ranges::none_of(others, endsAlike))
            return end;
    }
}

QString distinctName(const TextDocument *document, int folders)
{
    QStringList others;
    if (const auto *workspace = qobject_cast<const Workspace *>(document->parent())) {
        for (const TextDocument *open : workspace->documents())
            others.append(open->path());
    }
    return distinctName(document->path(), others, folders);
}

} // namespace cyano::ui
