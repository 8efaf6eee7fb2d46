#include "ui/console/log/log_export.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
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

} // namespace

Async<> exportLog(QPointer<targets::Target> target, model::EventQuery query, QString path)
{
    const auto file = std::make_shared<QSaveFile>(path);
    while (target) {
        const Page page = co_await target->runs().events(query);
        const bool isLast = page.size() < query.limit;
        const Blocking<> append = [file, page, isLast] { return write(*file, page, isLast); };
        co_await inBackground(append);
        if (isLast)
            co_return {};
        query.afterId = page.last().id;
    }
    co_return fail(Tr::tr("The log no longer exists."));
}

} // namespace cyano::ui
