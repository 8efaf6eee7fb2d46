#pragma once

#include "ui/designer/library/section.h"

#include <QWidget>

#include <atomic>
#include <memory>

class QLineEdit;
class QPushButton;
class QStackedWidget;

namespace cyano::ui {

class Banner;
class EmptyState;
class SectionView;

/// One section of the library, with a form for adding to it. All reading and writing is off the GUI thread.
class SectionPage : public QWidget
{
    Q_OBJECT

public:
    explicit SectionPage(Section section, QWidget *parent = nullptr);
    ~SectionPage() override;

    void setField(const QString &name, const QString &text);
    void focusFirstEmptyField();
    /// Fills in a chosen file or URL, and adds it at once unless there is more that could be said.
    void takeLocation(const QString &location);

signals:
    void changed();
    void closeRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum class AfterChange { KeepForm, ClearForm };

    QLayout *makeForm();
    QLayout *makeButtons();
    void browse();
    void add();
    void askToRemove();
    void copyImport();
    void install();
    void change(const std::function<Result<SectionReport>()> &work, AfterChange after);
    void refresh(const QString &selectedTitle);
    void updateButtons();

    Section m_section;
    SectionView *m_view;
    EmptyState *m_empty;
    QStackedWidget *m_stack;
    Banner *m_banner;
    QMap<QString, QLineEdit *> m_fields;
    QPushButton *m_add = nullptr;
    QPushButton *m_copy = nullptr;
    QPushButton *m_remove = nullptr;
    QPushButton *m_install = nullptr;
    bool m_busy = false;
    int m_newestRefresh = 0;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>(false);
};

} // namespace cyano::ui
