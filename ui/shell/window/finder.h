#pragma once

#include <QIcon>
#include <QLineEdit>
#include <QPointer>

#include <functional>

class QCompleter;
class QStandardItemModel;

namespace cyano::ui {

struct Findable
{
    QIcon icon;
    QString name;
    QString detail;
    /// What kind of thing it is, or its shortcut.
    QString aside;
    std::function<void()> choose;
    bool isCommand = false;
};

/// The field in the top bar that finds nodes, types and commands as they are typed.
class Finder : public QLineEdit
{
    Q_OBJECT

public:
    /// `gather` is asked each time a search begins. Of equal matches, the earlier is listed first.
    explicit Finder(std::function<QList<Findable>()> gather, QWidget *parent = nullptr);

    void begin();
    /// As if `>` had been typed, which leaves only commands.
    void beginWithCommands();
    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void search();
    void finish(const QModelIndex &chosen);

    std::function<QList<Findable>()> m_gather;
    QList<Findable> m_all;
    QStandardItemModel *m_matches;
    QCompleter *m_popup;
    QPointer<QWidget> m_cameFrom;
};

} // namespace cyano::ui
