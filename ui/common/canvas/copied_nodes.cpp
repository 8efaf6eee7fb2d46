#include "ui/common/canvas/copied_nodes.h"

#include "core/blueprint/edit/attachments.h"

namespace cyano::ui {

namespace {
const QLatin1StringView attachmentsFormat(edit::Attachments::mimeType);
} // namespace

QFuture<QByteArray> CopiedNodes::attachmentsIn(const QMimeData *data)
{
    if (const auto *own = dynamic_cast<const CopiedNodes *>(data))
        return own->m_attachments;
    return QtFuture::makeReadyFuture(data ? data->data(attachmentsFormat) : QByteArray());
}

QStringList CopiedNodes::formats() const
{
    return QMimeData::formats() << attachmentsFormat;
}

QVariant CopiedNodes::retrieveData(const QString &format, QMetaType type) const
{
    return format == attachmentsFormat ? m_attachments.result() : QMimeData::retrieveData(format, type);
}

} // namespace cyano::ui
