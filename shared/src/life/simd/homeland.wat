;; Most births and deaths happen well inside a colony, where they can be counted without asking whose each is.
;; The forest is cut into plots of 16 × 16 cells, and the colony that holds a plot's middle is its owner. The plane
;; $homeland marks cells that belong to their plot's owner. It may leave out any cell, which is then booked by itself.

;; Besides others' land, this leaves out the forest's edges, and a plot's first row or column where the plot beyond
;; has another owner. So two cells of homeland that share a side are always one colony's.
;; Pre: $land is filled in. Post: so are $owners and $homeland.
(func (export "survey") (param $row i32) (param $width i32) (param $height i32)
  (local $top i32) (local $rows i32) (local $left i32) (local $plot i32) (local $cell i32) (local $at i32)
  (local $owner i32) (local $columns i32) (local $inland i32)
  (local.set $plot (global.get $owners))
  (loop $bands
    (local.set $rows (i32.sub (local.get $height) (local.get $top)))
    (if (i32.gt_u (local.get $rows) (i32.const 16)) (then (local.set $rows (i32.const 16))))
    (local.set $left (i32.const 0))
    (loop $plots
      (local.set $cell (i32.add (i32.mul (local.get $top) (local.get $width)) (local.get $left)))
      (local.set $at (i32.add (i32.mul (local.get $top) (local.get $row)) (i32.shr_u (local.get $left) (i32.const 3))))
      ;; The middle of a plot that is cut short may be some other cell. No matter: any owner gives the right books.
      (local.set $owner (i32.load8_u offset=$land (i32.add (i32.add (local.get $cell) (i32.const 8))
        (i32.mul (i32.shr_u (local.get $rows) (i32.const 1)) (local.get $width)))))
      (i32.store8 (local.get $plot) (local.get $owner))

      ;; $columns has a bit for each of the plot's columns that may be homeland. $inland come before the forest's last.
      (local.set $inland (i32.sub (i32.sub (local.get $width) (i32.const 1)) (local.get $left)))
      (local.set $columns (select (i32.sub (i32.shl (i32.const 1) (local.get $inland)) (i32.const 1)) (i32.const 0)
                                  (i32.gt_s (local.get $inland) (i32.const 0))))
      (if (i32.ge_s (local.get $inland) (i32.const 16)) (then (local.set $columns (i32.const 0xffff))))
      (if (i32.or (i32.eqz (local.get $left))
                  (i32.ne (local.get $owner) (i32.load8_u (i32.sub (local.get $plot) (i32.const 1)))))
        (then (local.set $columns (i32.and (local.get $columns) (i32.const 0xfffe)))))

      (call $surveyPlot (local.get $row) (local.get $width) (local.get $cell) (local.get $at) (local.get $rows)
                        (local.get $owner) (local.get $columns))
      ;; A plot is 2 bytes of a row, so the one above lies `$row / 2` plots back. If its owner differs, a row is left out.
      (if (i32.ne (local.get $owner)
                  (i32.load8_u (i32.sub (local.get $plot) (i32.shr_u (local.get $row) (i32.const 1)))))
        (then (i32.store16 offset=$homeland (local.get $at) (i32.const 0))))

      (local.set $plot (i32.add (local.get $plot) (i32.const 1)))
      (local.set $left (i32.add (local.get $left) (i32.const 16)))
      (br_if $plots (i32.lt_u (local.get $left) (i32.mul (local.get $row) (i32.const 8)))))
    (local.set $top (i32.add (local.get $top) (i32.const 16)))
    (br_if $bands (i32.lt_u (local.get $top) (local.get $height))))
  ;; The forest's first and last rows.
  (memory.fill (global.get $homeland) (i32.const 0) (local.get $row))
  (memory.fill (i32.add (global.get $homeland) (i32.mul (i32.sub (local.get $height) (i32.const 1)) (local.get $row)))
               (i32.const 0) (local.get $row)))

;; Pre: the plot starts at $cell in the land, and at $at in a plane. Post: it is marked in $homeland.
(func $surveyPlot (param $row i32) (param $width i32) (param $cell i32) (param $at i32) (param $rows i32)
                  (param $owner i32) (param $columns i32)
  (loop $rows
    ;; `eq` compares 16 bytes of land with the owner, and `bitmask` makes a bit of each answer.
    (i32.store16 offset=$homeland (local.get $at) (i32.and (local.get $columns)
      (i8x16.bitmask (i8x16.eq (i8x16.splat (local.get $owner)) (v128.load offset=$land (local.get $cell))))))
    (local.set $cell (i32.add (local.get $cell) (local.get $width)))
    (local.set $at (i32.add (local.get $at) (local.get $row)))
    (br_if $rows (local.tee $rows (i32.sub (local.get $rows) (i32.const 1))))))

;; A stranger is a deer of any colony that stands off the homeland.
;; Post: $wary marks each, and the cells west and east of it. `$countPlots` adds the rows above and below.
(func $markStrangers (param $size i32)
  (local $at i32) (local $earlier v128) (local $these v128) (local $later v128)
  (loop $vectors
    (local.set $these
      (v128.andnot (v128.load offset=$before (local.get $at)) (v128.load offset=$homeland (local.get $at))))
    (local.set $later
      (v128.andnot (v128.load offset=$before+4 (local.get $at)) (v128.load offset=$homeland+4 (local.get $at))))
    (local.set $earlier
      (v128.andnot (v128.load offset=$before-4 (local.get $at)) (v128.load offset=$homeland-4 (local.get $at))))
    (v128.store offset=$wary (local.get $at) (v128.or (local.get $these) (v128.or
      (v128.or (i32x4.shl (local.get $these) (i32.const 1)) (i32x4.shr_u (local.get $earlier) (i32.const 31)))
      (v128.or (i32x4.shr_u (local.get $these) (i32.const 1)) (i32x4.shl (local.get $later) (i32.const 31))))))
    (local.set $at (i32.add (local.get $at) (i32.const 16)))
    (br_if $vectors (i32.lt_u (local.get $at) (local.get $size)))))

;; A death on homeland is the owner's. So is a birth there with no stranger near. Its parents are then all on homeland,
;; and homeland across a plot's side is the same colony's. Only the cell across a corner can differ, and two outvote it.
;; Post: for eight plots from $at down to $end, those are counted, and all other changes are marked in $unbooked.
;; Plots past the end of a row fall on the next rows. Their marks are right, and their counts are not used.
(func $countPlots (param $row i32) (param $at i32) (param $end i32)
  (local $was v128) (local $changed v128) (local $own v128) (local $births v128) (local $deaths v128)
  (local $above v128) (local $level v128) (local $below v128)
  (local $bornCount v128) (local $deadCount v128) (local $crowdedCount v128)
  (local.set $above (v128.load (i32.sub (i32.add (global.get $wary) (local.get $at)) (local.get $row))))
  (local.set $level (v128.load offset=$wary (local.get $at)))
  (loop $rows
    (local.set $below (v128.load offset=$wary (i32.add (local.get $at) (local.get $row))))
    (local.set $was (v128.load offset=$before (local.get $at)))
    (local.set $changed (v128.xor (local.get $was) (v128.load offset=$alive (local.get $at))))
    (local.set $own (v128.and (local.get $changed) (v128.load offset=$homeland (local.get $at))))
    (local.set $deaths (v128.and (local.get $own) (local.get $was)))
    (local.set $births (v128.andnot (local.get $own)
      (v128.or (v128.or (local.get $was) (local.get $above)) (v128.or (local.get $level) (local.get $below)))))
    (v128.store offset=$unbooked (local.get $at)
      (v128.andnot (local.get $changed) (v128.or (local.get $births) (local.get $deaths))))

    ;; Each byte counts for 8 columns of 16 rows, so it cannot overflow.
    (local.set $bornCount (i8x16.add (local.get $bornCount) (i8x16.popcnt (local.get $births))))
    (local.set $deadCount (i8x16.add (local.get $deadCount) (i8x16.popcnt (local.get $deaths))))
    (local.set $crowdedCount (i8x16.add (local.get $crowdedCount)
      (i8x16.popcnt (v128.and (local.get $deaths) (v128.load offset=$crowded (local.get $at))))))

    (local.set $above (local.get $level))
    (local.set $level (local.get $below))
    (local.set $at (i32.add (local.get $at) (local.get $row)))
    (br_if $rows (i32.lt_u (local.get $at) (local.get $end))))
  ;; A plot is two bytes wide, so they are added in pairs.
  (v128.store (global.get $plotBorn) (i16x8.extadd_pairwise_i8x16_u (local.get $bornCount)))
  (v128.store (global.get $plotOvercrowded) (i16x8.extadd_pairwise_i8x16_u (local.get $crowdedCount)))
  (v128.store (global.get $plotLonely)
    (i16x8.extadd_pairwise_i8x16_u (i8x16.sub (local.get $deadCount) (local.get $crowdedCount)))))

;; Post: what `$countPlots` counts is booked to each plot's owner, and every other change is marked in $unbooked.
(func $bookHomeland (param $row i32) (param $size i32)
  (local $top i32) (local $end i32) (local $left i32) (local $plot i32) (local $lane i32) (local $account i32)
  (call $markStrangers (local.get $size))
  (loop $bands
    (local.set $end (i32.add (local.get $top) (i32.mul (local.get $row) (i32.const 16))))
    (if (i32.gt_u (local.get $end) (local.get $size)) (then (local.set $end (local.get $size))))
    (local.set $left (i32.const 0))
    (loop $plots
      ;; Here $left is in bytes, 2 to a plot. At every eighth plot the next eight are counted, and $lane picks one.
      (local.set $lane (i32.and (local.get $left) (i32.const 15)))
      (if (i32.eqz (local.get $lane))
        (then (call $countPlots (local.get $row) (i32.add (local.get $top) (local.get $left)) (local.get $end))))
      (local.set $account (i32.mul (i32.load8_u offset=$owners (local.get $plot)) (i32.const 4)))
      (i32.store offset=$born (local.get $account) (i32.add
        (i32.load offset=$born (local.get $account)) (i32.load16_u offset=$plotBorn (local.get $lane))))
      (i32.store offset=$lonely (local.get $account) (i32.add
        (i32.load offset=$lonely (local.get $account)) (i32.load16_u offset=$plotLonely (local.get $lane))))
      (i32.store offset=$overcrowded (local.get $account) (i32.add
        (i32.load offset=$overcrowded (local.get $account)) (i32.load16_u offset=$plotOvercrowded (local.get $lane))))
      (local.set $plot (i32.add (local.get $plot) (i32.const 1)))
      (local.set $left (i32.add (local.get $left) (i32.const 2)))
      (br_if $plots (i32.lt_u (local.get $left) (local.get $row))))
    (local.set $top (local.get $end))
    (br_if $bands (i32.lt_u (local.get $top) (local.get $size)))))
