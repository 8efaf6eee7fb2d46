#pragma once

#include "core/blueprint/edit/node_retyping.h"
#include "ui/common/canvas/type_catalog.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace cyano::ui {

class Label;

/// Chooses another type for a node, and shows what that would drop or break before it makes the change.
class RetypeDialog : public QDialog
{
    Q_OBJECT

public:
    /// Says why instead if the node cannot be changed. The dialog deletes itself.
    static void ask(Document *document, const QString &node, QWidget *parent);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    RetypeDialog(Document *document, QString node, QWidget *parent);

    void listTypes();
    void startPreview();
    /// One at a time, so that running down the list does not fill the thread pool.
    void workOutPreview();
    void showPreview(const Result<edit::TypeChange> &preview);
    void confirm();
    /// It holds only values, so any thread may call it.
    std::function<Result<edit::TypeChange>(const dsl::Blueprint &)> changeToChosen() const;

    Document *m_document;
    QString m_node;
    TypeCatalog *m_catalog;
    QLineEdit *m_search;
    QListWidget *m_types;
    QListWidget *m_consequences;
    Label *m_heading;
    QPushButton *m_confirm;
    QList<TypeEntry> m_listed;
    /// The type whose consequences are shown or on their way.
    QString m_previewed;
    bool m_isWorking = false;
    /// Return came before the preview. It counts only if there turns out to be nothing to read.
    bool m_isConfirmedEarly = false;
};

} // namespace cyano::ui
