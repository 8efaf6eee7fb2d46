#pragma once

#include <QDialog>

namespace cyano::ui {

/// The version, the licence, and those of the libraries.
class AboutDialog : public QDialog
{
    Q_OBJECT

public:
    explicit AboutDialog(QWidget *parent = nullptr);
};

} // namespace cyano::ui
