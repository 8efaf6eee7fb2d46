#pragma once

#include "ui/common/difference/comparison.h"

#include <QDialog>

namespace cyano::ui {

class DifferenceView;
class Document;
class Label;

/// A window that compares two versions of a blueprint, and exports the picture.
class CompareWindow : public QDialog
{
    Q_OBJECT

public:
    explicit CompareWindow(QWidget *parent);

    DifferenceView *view() const { return m_view; }
    void setHeading(const QString &before, const QString &after);
    /// Does the work on another thread. Only the newest is shown.
    void compare(const std::function<Result<Comparison>()> &work);

    /// These follow the document as it is edited, and close with it.
    static CompareWindow *withFile(Document *document, const QString &olderPath, QWidget *parent);
    static CompareWindow *withLastCommit(Document *document, QWidget *parent);

private:
    struct Older
    {
        dsl::BlueprintPtr blueprint;
        QString name;
    };

    void follow(Document *document, const std::function<Result<Older>()> &read);
    void compareWith(const Older &older, const Document *document);
    void chooseExport();

    DifferenceView *m_view;
    Label *m_heading;
    QPushButton *m_export;
    int m_comparisons = 0;
};

} // namespace cyano::ui
