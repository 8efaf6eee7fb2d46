#pragma once

#include "core/base/diagnostic.h"

#include <QDialog>

class QTabWidget;

namespace cyano::ui {

class SectionPage;

/// Lists, adds and removes the library's plugins, blueprints and mapped addresses, and shows the catalogue.
/// It is not modal: keep one for the life of the window.
class LibraryDialog : public QDialog
{
    Q_OBJECT

public:
    enum class Page { Plugins, Blueprints, Mappings, Catalogue };

    explicit LibraryDialog(bool offline, QWidget *parent = nullptr);

    /// Shows the dialog and brings it to the front.
    void showPage(Page page);

    /// What to call the fix that the library has for a failed import; empty if it has none.
    static QString remedyTitle(const Diagnostic &diagnostic);
    /// Opens the page for that fix, with whatever the diagnostic tells filled in.
    void showRemedy(const Diagnostic &diagnostic);

signals:
    /// Imports may now resolve differently.
    void changed();

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Null for the catalogue.
    SectionPage *currentPage() const;

    QTabWidget *m_tabs;
};

} // namespace cyano::ui
