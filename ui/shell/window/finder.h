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

/// The field in the top bar that finds the parts of a blueprint, files and commands as they are typed.
class Finder : public QLineEdit
{
    Q_OBJECT

public:
    /// `gather` is asked each time a search begins. Of equal matches, the earlier is listed first.
    explicit Finder(std::function<QList<Findable>()> gather, QWidget *parent = nullptr);

    using Found = std::function<void(const QList<Findable> &)>;
    /// The same for what takes a while to list, and joins the search when it comes.
    void setSlowGather(const std::function<void(const Found &)> &gather) { m_gatherSlowly = gather; }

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
    void gather();
    void search();
    void finish(const QModelIndex &chosen);

    std::function<QList<Findable>()> m_gather;
    std::function<void(const Found &)> m_gatherSlowly;
    int m_gatherings = 0;
    QList<Findable> m_all;
    QStandardItemModel *m_matches;
    QCompleter *m_popup;
    QPointer<QWidget> m_cameFrom;
};

} // namespace cyano::ui
