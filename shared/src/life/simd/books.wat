;; The ledger of one generation. Read ../step.ts first. The homeland is booked in bulk, and what is left one by one.
;; A processor guesses which way each `if` will go, and a wrong guess is dear. So to keep only some items of a list,
;; these loops do not ask: they write every item, and move on by 4 bytes after one that is kept, and by 0 otherwise.

;; Books every death, and most births. Those that take land are put in $list instead, as `cell * 512 + colony`.
;; So are ties and births on an edge, with 256 for the colony.
;; Pre: $before, $alive, $crowded and $deer are filled in, and $land is surveyed. Post: the length of the list.
(func (export "book") (param $row i32) (param $width i32) (param $height i32) (result i32)
  (local $size i32) (local $end i32)
  (local.set $size (i32.mul (local.get $row) (local.get $height)))
  ;; This clears $born, $lonely and $overcrowded.
  (memory.fill (global.get $born) (i32.const 0) (i32.const 0xc00))
  (call $bookHomeland (local.get $row) (local.get $size))
  (local.set $end (call $listUnbooked (local.get $size)))
  (local.set $end (call $bookDeaths (local.get $row) (local.get $width) (local.get $end)))
  (call $findColonies (local.get $row) (local.get $width) (local.get $height) (local.get $end))
  (local.set $end (call $bookBirths (local.get $end)))
  (call $balance)
  (i32.div_u (local.get $end) (i32.const 4)))

;; Post: $list has the place of each bit of $unbooked, counted from the plane's start. The result is where it ends.
(func $listUnbooked (param $size i32) (result i32)
  (local $at i32) (local $next i32) (local $end i32) (local $bits i64)
  ;; First the list is a queue of the words that hold any bit. Here they have 64, so half of the last may lie outside.
  (i32.store offset=$unbooked (local.get $size) (i32.const 0))
  (loop $words
    (i32.store offset=$list (local.get $end) (local.get $at))
    (local.set $end (i32.add (local.get $end)
      (i32.mul (i64.ne (i64.load offset=$unbooked (local.get $at)) (i64.const 0)) (i32.const 4))))
    (local.set $at (i32.add (local.get $at) (i32.const 8)))
    (br_if $words (i32.lt_u (local.get $at) (local.get $size))))
  ;; Each word gives up its lowest bit, which takes its place in the list. If it has more, it joins the queue again.
  (loop $queue (if (i32.lt_u (local.get $next) (local.get $end)) (then
    (local.set $at (i32.load offset=$list (local.get $next)))
    (local.set $bits (i64.load offset=$unbooked (local.get $at)))
    (i32.store offset=$list (local.get $next)
      (i32.add (i32.mul (local.get $at) (i32.const 8)) (i32.wrap_i64 (i64.ctz (local.get $bits)))))
    (local.set $bits (i64.and (local.get $bits) (i64.sub (local.get $bits) (i64.const 1))))
    (i64.store offset=$unbooked (local.get $at) (local.get $bits))
    (i32.store offset=$list (local.get $end) (local.get $at))
    (local.set $end (i32.add (local.get $end) (i32.mul (i64.ne (local.get $bits) (i64.const 0)) (i32.const 4))))
    (local.set $next (i32.add (local.get $next) (i32.const 4)))
    (br $queue))))
  (local.get $end))

;; Pre: $list holds places of changes. Post: the deaths are booked, and it keeps the births, each as `y * 4096 + x`.
(func $bookDeaths (param $row i32) (param $width i32) (param $end i32) (result i32)
  (local $next i32) (local $kept i32) (local $place i32) (local $x i32) (local $y i32) (local $at i32) (local $bit i32)
  (local $died i32) (local $wasCrowded i32) (local $account i32) (local $bitsInRow i32)
  (local.set $bitsInRow (i32.mul (local.get $row) (i32.const 8)))
  (loop $changes (if (i32.lt_u (local.get $next) (local.get $end)) (then
    (local.set $place (i32.load offset=$list (local.get $next)))
    (local.set $y (i32.div_u (local.get $place) (local.get $bitsInRow)))
    (local.set $x (i32.sub (local.get $place) (i32.mul (local.get $y) (local.get $bitsInRow))))
    (local.set $at (i32.shr_u (local.get $place) (i32.const 3)))
    (local.set $bit (i32.and (local.get $place) (i32.const 7)))
    (local.set $died (i32.and (i32.shr_u (i32.load8_u offset=$before (local.get $at)) (local.get $bit)) (i32.const 1)))
    (local.set $wasCrowded
      (i32.and (i32.shr_u (i32.load8_u offset=$crowded (local.get $at)) (local.get $bit)) (i32.const 1)))
    ;; The column $overcrowded lies 256 counts after $lonely. For a birth, 0 is added.
    (local.set $account (i32.mul (i32.const 4) (i32.add (i32.mul (local.get $wasCrowded) (i32.const 256))
      (i32.load8_u offset=$land (i32.add (i32.mul (local.get $y) (local.get $width)) (local.get $x))))))
    (i32.store offset=$lonely (local.get $account)
      (i32.add (i32.load offset=$lonely (local.get $account)) (local.get $died)))
    (i32.store offset=$list (local.get $kept) (i32.add (i32.mul (local.get $y) (i32.const 4096)) (local.get $x)))
    (local.set $kept (i32.add (local.get $kept) (i32.mul (i32.eqz (local.get $died)) (i32.const 4))))
    (local.set $next (i32.add (local.get $next) (i32.const 4)))
    (br $changes))))
  (local.get $kept))

;; Pre: $list holds births. Post: it has each again as `cell * 512 + colony`, with two parents' colony, or 256.
(func $findColonies (param $row i32) (param $width i32) (param $height i32) (param $end i32)
  (local $next i32) (local $x i32) (local $y i32) (local $cell i32) (local $at i32) (local $shift i32) (local $near i32)
  (local $a i32) (local $b i32) (local $c i32) (local $colony i32)
  (loop $births (if (i32.lt_u (local.get $next) (local.get $end)) (then
    (local.set $x (i32.rem_u (i32.load offset=$list (local.get $next)) (i32.const 4096)))
    (local.set $y (i32.div_u (i32.load offset=$list (local.get $next)) (i32.const 4096)))
    (local.set $cell (i32.add (i32.mul (local.get $y) (local.get $width)) (local.get $x)))
    (local.set $colony (i32.const 256))
    ;; From here on, (x, y) is the top left corner of the 3 × 3 cells around the birth. Without a sign, 0 − 1 is huge.
    (local.set $x (i32.sub (local.get $x) (i32.const 1)))
    (local.set $y (i32.sub (local.get $y) (i32.const 1)))
    (if (i32.and (i32.lt_u (local.get $x) (i32.sub (local.get $width) (i32.const 2)))
                 (i32.lt_u (local.get $y) (i32.sub (local.get $height) (i32.const 2)))) (then
      ;; $near has bit `4 * dy + dx` for each parent. A load may start at any byte, so words' seams do not matter.
      (local.set $at (i32.add (i32.mul (local.get $y) (local.get $row)) (i32.shr_u (local.get $x) (i32.const 3))))
      (local.set $shift (i32.and (local.get $x) (i32.const 7)))
      (local.set $a (i32.shr_u (i32.load offset=$before (local.get $at)) (local.get $shift)))
      (local.set $at (i32.add (local.get $at) (local.get $row)))
      (local.set $b (i32.shr_u (i32.load offset=$before (local.get $at)) (local.get $shift)))
      (local.set $at (i32.add (local.get $at) (local.get $row)))
      (local.set $c (i32.shr_u (i32.load offset=$before (local.get $at)) (local.get $shift)))
      (local.set $near (i32.or (i32.and (local.get $a) (i32.const 7))
        (i32.or (i32.shl (i32.and (local.get $b) (i32.const 7)) (i32.const 4))
                (i32.shl (i32.and (local.get $c) (i32.const 7)) (i32.const 8)))))

      ;; Byte `4 * dy + dx` of $nearLand is the land there.
      (i32.store offset=$nearLand (i32.const 0) (i32.load offset=$land-1 (i32.sub (local.get $cell) (local.get $width))))
      (i32.store offset=$nearLand (i32.const 4) (i32.load offset=$land-1 (local.get $cell)))
      (i32.store offset=$nearLand (i32.const 8) (i32.load offset=$land-1 (i32.add (local.get $cell) (local.get $width))))

      ;; Exactly three bits are set: the lowest, the next and the highest. Each becomes a colony.
      (local.set $a (i32.load8_u offset=$nearLand (i32.ctz (local.get $near))))
      (local.set $b (i32.load8_u offset=$nearLand
        (i32.ctz (i32.and (local.get $near) (i32.sub (local.get $near) (i32.const 1))))))
      (local.set $c (i32.load8_u offset=$nearLand (i32.sub (i32.const 31) (i32.clz (local.get $near)))))
      ;; If the first two differ the third decides, unless it differs from both.
      (local.set $colony (select (local.get $a)
        (select (local.get $c) (i32.const 256)
                (i32.or (i32.eq (local.get $c) (local.get $a)) (i32.eq (local.get $c) (local.get $b))))
        (i32.eq (local.get $a) (local.get $b))))))
    (i32.store offset=$list (local.get $next) (i32.add (i32.mul (local.get $cell) (i32.const 512)) (local.get $colony)))
    (local.set $next (i32.add (local.get $next) (i32.const 4)))
    (br $births)))))

;; Pre: $list holds births with their colonies. Post: those on the colony's own land are booked, and it keeps the others.
(func $bookBirths (param $end i32) (result i32)
  (local $next i32) (local $kept i32) (local $birth i32) (local $holder i32) (local $atHome i32) (local $account i32)
  (loop $births (if (i32.lt_u (local.get $next) (local.get $end)) (then
    (local.set $birth (i32.load offset=$list (local.get $next)))
    (local.set $holder (i32.load8_u offset=$land (i32.div_u (local.get $birth) (i32.const 512))))
    (local.set $atHome (i32.eq (local.get $holder) (i32.rem_u (local.get $birth) (i32.const 512))))
    (local.set $account (i32.mul (local.get $holder) (i32.const 4)))
    (i32.store offset=$born (local.get $account)
      (i32.add (i32.load offset=$born (local.get $account)) (local.get $atHome)))
    (i32.store offset=$list (local.get $kept) (local.get $birth))
    (local.set $kept (i32.add (local.get $kept) (i32.mul (i32.eqz (local.get $atHome)) (i32.const 4))))
    (local.set $next (i32.add (local.get $next) (i32.const 4)))
    (br $births))))
  (local.get $kept))

;; Post: deer += born − lonely − overcrowded, worked out for four colonies at a time.
(func $balance
  (local $at i32)
  (loop $colonies
    (v128.store (i32.add (global.get $deer) (local.get $at))
      (i32x4.sub
        (i32x4.add (v128.load (i32.add (global.get $deer) (local.get $at)))
                   (v128.load (i32.add (global.get $born) (local.get $at))))
        (i32x4.add (v128.load (i32.add (global.get $lonely) (local.get $at)))
                   (v128.load (i32.add (global.get $overcrowded) (local.get $at))))))
    (local.set $at (i32.add (local.get $at) (i32.const 16)))
    (br_if $colonies (i32.lt_u (local.get $at) (i32.const 0x400)))))
