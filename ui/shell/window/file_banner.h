#pragma once

#include "ui/common/document/recovery.h"
#include "ui/common/theme/widgets.h"

#include <QPointer>

namespace cyano::ui {

class Document;

/// Says what needs deciding about a blueprint's files: a change on disk, recovered edits, an unreadable
/// sidecar.
class FileBanner : public Banner
{
    Q_OBJECT

public:
    explicit FileBanner(Document *blueprint, QWidget *parent = nullptr);

    void addRecovered(const Recovery::Restored &restored);

private:
    void follow(TextDocument *document);
    void refresh();
    bool showDiskProblem(TextDocument *document);
    void showRecovered(const QStringList &newerOnDisk);
    void addChoice(const QString &text, const std::function<void()> &chosen);

    Document *m_blueprint;
    QList<QPointer<TextDocument>> m_recovered;
    bool m_sidecarErrorSeen = false;
};

} // namespace cyano::ui
