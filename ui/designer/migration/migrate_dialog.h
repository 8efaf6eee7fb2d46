#pragma once

#include "core/blueprint/migration/migration.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;

namespace cyano::ui {

class Document;
class Label;

/// Shows what moving a blueprint to another version would change and leave behind, and makes the change as
/// one undo step. It deletes itself when it is closed.
class MigrateDialog : public QDialog
{
    Q_OBJECT

public:
    MigrateDialog(Document *document, QWidget *parent);

private:
    struct Preview
    {
        dsl::BlueprintPtr blueprint;
        migration::Migration migration;
        QString difference;
    };

    void requestPreview();
    void showOnly(const QString &message);
    void showPreview(const Preview &preview);
    void showLeftovers(const QList<migration::Leftover> &leftovers);
    void migrate();

    Document *m_document;
    QComboBox *m_target;
    Label *m_summary;
    QPlainTextEdit *m_difference;
    Label *m_leftoversCaption;
    QPlainTextEdit *m_leftovers;
    QPushButton *m_go;
    Preview m_preview;
    /// The newest request wins.
    int m_request = 0;
};

} // namespace cyano::ui
