#pragma once

#include "core/targets/target.h"

#include <QWidget>

namespace cyano::ui {

class Banner;
class EmptyState;
class FactList;

/// The names of a target's secrets, to add to, replace and remove. No value is ever read back.
class SecretsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SecretsPanel(targets::Target *target, QWidget *parent = nullptr);

    /// Its buttons, for the heading of the panel that holds this.
    QWidget *tools() const { return m_tools; }
    /// The names that the deployment on show reads. Those that do not exist are listed as missing.
    void setNeeded(const QStringList &names);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void showSecrets();
    QString currentName() const;
    void edit(const QString &name);
    void confirmRemoval();

    targets::Target *m_target;
    Banner *m_banner;
    FactList *m_list;
    EmptyState *m_empty;
    QWidget *m_tools;
    QList<targets::Secret> m_secrets;
    QStringList m_needed;
};

} // namespace cyano::ui
