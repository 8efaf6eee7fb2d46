#pragma once

#include <QFuture>
#include <QMimeData>

namespace cyano::ui {

/// What Copy puts on the clipboard at once, while another thread reads the files that go with the nodes.
class CopiedNodes : public QMimeData
{
public:
    explicit CopiedNodes(QFuture<QByteArray> attachments) : m_attachments(std::move(attachments)) {}

    /// Those of any clipboard's contents, which may be null. It does not wait.
    static QFuture<QByteArray> attachmentsIn(const QMimeData *data);

    QStringList formats() const override;

protected:
    /// Waits only if another program pastes before the files have been read.
    QVariant retrieveData(const QString &format, QMetaType type) const override;

private:
    QFuture<QByteArray> m_attachments;
};

} // namespace cyano::ui
