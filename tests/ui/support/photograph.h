#pragma once

class QString;
class QWidget;

namespace cyano::test {

/// With CYANO_SCREENSHOTS set to a folder, keeps a picture in each theme.
void photograph(QWidget *widget, const QString &name);

} // namespace cyano::test
