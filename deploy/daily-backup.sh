#!/bin/sh
# Makes one backup a day in the folder that is named, and keeps 14 days of them. They hold children's names.
folder=$1
trap exit TERM
while :; do
  file="$folder/deerwood-$(date +%F).backup"
  # Old ones go only after a backup that left nothing out.
  [ -e "$file" ] || { deerwood backup "$file" && find "$folder" -name 'deerwood-*.backup' -mtime +13 -delete; }
  sleep 3600 &
  wait $!
done
