#pragma once

#include <QHash>
#include <QWidget>

#include <functional>
#include <optional>

class QLineEdit;
class QTabBar;
class QToolButton;

namespace cyano::ui {

class Document;
class FormState;
class Label;
class RowList;
class SharingQuestion;
class Tile;
struct Page;

/// Forms for what is selected in a document, or for the blueprint itself if nothing is.
///
/// A field's objectName is the path of its value below the selected thing: `properties.resource_config.name`.
/// Its label is `label:PATH`, its menu button `menu:PATH`, and the field that adds to a collection
/// `add:PATH`.
class Inspector : public QWidget
{
    Q_OBJECT

public:
    explicit Inspector(Document *document, QWidget *parent = nullptr);
    ~Inspector() override;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void showEvent(QShowEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *makeHeader();
    void scheduleRefresh();
    void refresh();
    /// Nothing while the snapshot has yet to catch up with the selection.
    std::optional<Page> currentPage() const;
    void showHeader(const Page &page, bool isNewSubject);

    Document *m_document;
    FormState *m_state;
    Tile *m_tile;
    QLineEdit *m_title;
    Label *m_subtitle;
    QToolButton *m_retype;
    QTabBar *m_tabs;
    RowList *m_rows;
    SharingQuestion *m_question;
    QString m_subject;
    QString m_retypedNode;
    /// The tab last chosen for each kind of subject.
    QHash<QString, int> m_chosenTabs;
    std::function<void(const QString &)> m_rename;
    std::function<void()> m_openDefinition;
    bool m_isRefreshDue = false;
};

} // namespace cyano::ui
