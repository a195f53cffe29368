"""The system’s own dialogs: alerts, progress, Open and Save."""
