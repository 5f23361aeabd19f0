#pragma once

#include <QSettings>
#include <QStandardPaths>

namespace muster::ui {

/// Muster's settings file. Its place is looked up each time, so that a test's throwaway home is honoured.
class Settings : public QSettings
{
public:
    Settings()
        : QSettings(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)
                        + QStringLiteral("/muster/muster.conf"),
                    QSettings::IniFormat)
    {}
};

} // namespace muster::ui
