bank: starter
version: "1.0.0"
vendor: Example Software Ltd
answers:
  backup_frequency: daily
  last_restore: "2026-10-15"
