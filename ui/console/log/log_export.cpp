#include "ui/console/log/log_export.h"

#include "core/base/tr.h"
#include "ui/common/theme/background.h"
#include "ui/console/log/log_line.h"

#include <QSaveFile>

namespace cyano::ui {

namespace {

using Page = QList<model::Event>;

Result<> write(QSaveFile &file, const Page &page, bool isLast)
{
    if ((file.isOpen() || file.open(QIODevice::WriteOnly))
        && file.write(plainText(linesOf(page)).toUtf8()) >= 0 && (!isLast || file.commit()))
        return {};
    return fail(Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
}

void exportRest(const QPointer<targets::Target> &target, const model::EventQuery &query,
                const std::shared_ptr<QSaveFile> &file, const targets::Reply<> &reply)
{
    if (!target)
        return reply.handle(fail(Tr::tr("The log no longer exists.")));
    const auto take = [=](const Result<Page> &page) {
        if (!page)
            return reply.handle(page.failure());
        const bool isLast = page->size() < query.limit;
        model::EventQuery rest = query;
        rest.afterId = isLast ? 0 : page->last().id;
        runInBackground(
            reply.receiver, [file, page, isLast] { return write(*file, *page, isLast); },
            [=](const Result<> &written) {
                written && !isLast ? exportRest(target, rest, file, reply) : reply.handle(written);
            });
    };
    target->events(query, {reply.receiver, take});
}

} // namespace

void exportLog(targets::Target *target, const model::EventQuery &query, const QString &path,
               const targets::Reply<> &reply)
{
    exportRest(target, query, std::make_shared<QSaveFile>(path), reply);
}

} // namespace cyano::ui
