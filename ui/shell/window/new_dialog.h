#pragma once

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;

namespace cyano::ui {

class Banner;

/// Makes a folder for a new blueprint from a template. Scripts and imports need one from the start.
class NewDialog : public QDialog
{
    Q_OBJECT

public:
    NewDialog(const QString &location, QWidget *parent);

signals:
    void created(const QString &blueprintPath, const QString &location);

private:
    QString location() const;
    void createFolder();

    QListWidget *m_templates;
    QLineEdit *m_name;
    QLineEdit *m_location;
    QComboBox *m_dialect;
    Banner *m_error;
};

} // namespace cyano::ui
