name: generic
description: Progress, endings and error lines of programs that have no profile
priority: 0
always: true

series:
  bar:
    # tqdm. Bars that load or evaluate look the same as the one that trains.
    re: >-
      ^(?![^%]*?(?i:load|download|fetch|resolv|extract|tokeniz|\bmap\b|filter|generating \w+ split|captur|compil|warm|valid|\beval|sanity|testing|convert|upload|writing|saving|computing checksums|parsing)).*?\d%\|[^|]*+\|\s*(?<step>\d+)/(?<total>\d+)\s\[(?<elapsed>[\d:]+)<
    contains: ['0%|', '1%|', '2%|', '3%|', '4%|', '5%|', '6%|', '7%|', '8%|', '9%|']
    role: progress
    split_by_total: true
    example: ' 40%|####      | 400/1000 [04:37<04:31,  2.21it/s]'
    counter_example: 'Loading checkpoint shards: 50%|##   | 1/2 [00:03<00:03,  3.1s/it]'
  open-bar:
    re: '^(?![^\[]*?(?i:load|fetch|valid|\beval|test|predict)).*?(?<step>\d+)it \[(?<elapsed>[\d:]+),'
    contains: 'it ['
    role: progress
    example: '123it [35:34,  7.00s/it]'
  # The first branch gives up on a line that only mentions a step.
  step:
    re: >-
      \b(?:sav(?:ing|ed?)|checkpoint|resum|restart|load(?:ing|ed)|eval(?:uat)?|valid|warm.?up|starts? (?:at|with)|error:|warning)\w*\b[^|,]{0,40}\b(?:step|iter)(*COMMIT)(*FAIL)|(?<![\w./-])(?:global[_ ]|time ?|train(?:ing)?[_ ])?steps?[ :=#\[]{1,14}(?<step>\d+)(?:\s*(?:of|/)\s*(?<total>\d+)|(?=\s*[|,;\])]|\s*:.*\d|\s+[\w/.()]+\s*[:=]|\s+(?:ends|done|loss|time)\b|\s*$))(?![\d.])(?:.*?\bloss\b[ :=]+(?<loss>[-+\w.]+))?
    ignorecase: true
    contains: ['\bstep ', '\bstep:', '\bstep=', '\bsteps:', '\bstep[', timestep, trainstep]
    role: progress
    split_by_total: true
    example: ['step 12 of 80', ' step      1 of     45   volume =  7.840000E+02', 'INFO step 2401 | loss 1.9130',
              'step:20/5100 train_loss:4.2', 'Timestep 1401 ends with TIME = 57.7']
    counter_example: ['saving checkpoint at step 20', 'advection, substep 3, norm 0.2', 'max_steps: 100', 'time step = 0.5',
                      'Step 1: Loading the data']
  iteration:
    re: >-
      \b(?:sav(?:ing|ed?)|checkpoint|resum|restart|load(?:ing|ed)|eval(?:uat)?|valid|warm.?up|error:|warning)\w*\b[^|,]{0,40}\biter(*COMMIT)(*FAIL)|(?<![\w./-])iter(?:ation|\(train\))?[ :=#\[]{1,14}(?<step>\d+)(?:\s*(?:of|/)\s*(?<total>\d+)|(?=\s*[|,;\])]|\s*:.*\d|\s+[\w/.()]+\s*[:=]|\s+loss\b|\s*$))(?![\d.])(?:.*?\bloss\b[ :=]+(?<loss>[-+\w.]+))?
    ignorecase: true
    contains: ['\biter ', '\biter:', '\biter=', 'iter(train)', iteration]
    role: progress
    unit: iteration
    split_by_total: true
    example: ['iteration 12/80', 'iter 7910/40000 | loss 2.204', 'INFO - Iter(train) [  50/1000]  lr: 1e-4']
    counter_example: 'Evaluating iter 2/3'
  counter:
    re: '^\s*\[?(?:batch=)?(?<step>\d+) ?/ ?(?<total>\d+)(?:\]:$|\]?[ |:,]+(?:train[_ ]?)?loss\b[ :=]+(?<loss>[-+\w.]+))'
    contains: ['[batch=', ' train_loss', ' train loss', '] loss', '| loss']
    role: progress
    split_by_total: true
    example: ['500/20000 train_loss: 3.0 train_time: 0.8m', '[batch=10/1000]:']
  epoch:
    re: '(?<![\w.''"/-])(?<!at |from |for |best |after |start |max |of )epoch[ :=#\[]{1,8}(?<step>\d+)(?![\d.-])(?:\s*(?:of|/)\s*(?<total>\d+))?'
    ignorecase: true
    contains: ['epoch ', 'epoch:', 'epoch=', 'epoch[']
    role: progress
    unit: epoch
    example: ['Epoch 3', 'epoch  1/60  train_loss 0.6890', 'Epoch: [41]  [ 100/2502]']
    counter_example: ["{'loss': 2.1, 'epoch': 3}", 'best epoch 12']
  cycle:
    re: '^\s*cycle[ :=]+(?<step>\d+)(?:\s*(?:of|/)\s*(?<total>\d+)|(?=[\s,]+\w+\s*[:=]))'
    ignorecase: true
    role: progress
    unit: cycle
    example: 'cycle=250 time=1.2e-01 dt=4.9e-04'
  item:
    re: '\b(?:tile|batch|chunk|file|frame|sample|task|job|case|member|day|year|month|round|fold|trial|generation|shard|item) (?<step>\d+) ?(?:/|of) ?(?<total>\d+)\b(?!.*\b(?:start|load))'
    ignorecase: true
    contains: ['tile ', 'batch ', 'chunk ', 'frame ', 'round ', 'trial ', 'generation ', 'member ', 'processing ', 'processed ', ' done']
    role: progress
    unit: item
    split_by_total: true
    example: 'tile 14/96 done, 18681 targets'

markers:
  loop:
    re: '^\W*(?:entering|starting|begin(?:ning)?|start of) (?:the )?(?:(?:main |time[ -]?(?:step(?:ping)? )?|training )+loop|training\W*$)'
    ignorecase: true
    contains: [' loop', ing training, begin training]
    role: loop
    label: main loop
    example: [entering time loop, Starting training...]
  save:
    re: '\b(?:saving|writing) (?:a |the |model )*(?:checkpoint|restart)\b(?:.*?\b(?:step|iteration) +(?<step>\d+))?'
    ignorecase: true
    contains: [g checkpoint, g restart, model checkpoint, the checkpoint, a checkpoint]
    role: save
    example: saving checkpoint at step 40
  saved:
    re: '(?:\b(?:checkpoint|restart file) (?:written|saved)|\b(?:saved|wrote) (?:a |the |model )*checkpoint)\b(?: in (?<seconds>[\d.]+) ?s)?(?:.*?\b(?:step|iteration) +(?<step>\d+))?'
    ignorecase: true
    contains: [checkpoint written, checkpoint saved, restart file written, saved checkpoint, saved a checkpoint, saved model checkpoint,
               saved the checkpoint, wrote checkpoint]
    role: saved
    example: ['checkpoint written in 0.60 s', 'Checkpoint saved in 3.2 seconds.', 'Saved a checkpoint at step 20.']

epilogue:
  - re: '^wandb: (?:Run history:|Run summary:|Waiting for W&B process|Synced \d|[-\\|/] [\d.]+ MB of)'
    contains: 'wandb: '
    example: 'wandb: Run summary:'

clocks:
  wrapper:
    re: '^[\W\d]*(?:[\w()./-]+ ){0,5}?(?:start(?:ed|ing)?|end(?:ed)?|finish(?:ed)?|completed|done|begin|date)(?: time| date)?(?: at| on)?[ :=]+(?<time>[A-Z][a-z]{2},? .*\d\d:\d\d:\d\d.*)'
    ignorecase: true
    contains: ['Mon ', 'Tue ', 'Wed ', 'Thu ', 'Fri ', 'Sat ', 'Sun ']
    example: ['job 7 (a) started Thu Dec 31 22:40:33 UTC 2026 on nid[1-4]', 'Run started at  : Mon Oct  9 16:41:07 2023']
  after_level:
    re: '^\W{0,2}(?:\w+ )?(?:DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL)\W{1,4}(?<time>(?:\d{4}-)?\d\d-\d\d[ T]\d\d:\d\d:\d\d[\d.,]*)'
    contains: ['INFO 0', 'INFO 1', 'INFO 2', 'INFO (2', 'INFO [2', 'INFO] 2', 'INFO:2', 'INFO|2', 'WARNING 0', 'WARNING 1', 'WARNING 2', 'WARNING (2',
               'WARNING] 2', 'ERROR 0', 'ERROR 1', 'ERROR 2', 'ERROR (2', 'DEBUG 0', 'DEBUG 1', 'DEBUG 2']
    example: ['INFO 03-04 10:15:02 [loggers.py:123] ready', 'submitit INFO (2022-09-27 03:10:44,518) - Starting']

outcome:
  - re: '^.{0,100}?(?:\b(?:training|simulation|calculation|computation|time integration|model run|driver) (?:run )?(?:is |has |was )?(?:successfully )?(?:complete|completed|finished|done|ended normally)(?: successfully| normally)?|\b(?:finished|done) training|\b\d+ epochs completed)(?:\W*$|\W+(?:in|after|at|total|time|best|do not)\b)'
    ignorecase: true
    contains: [training complete, training finished, training done, training is, training has, finished training, done training, epochs completed, simulation complete,
               simulation finished, simulation done, simulation ended, simulation has, calculation complete, calculation finished,
               computation complete, computation finished, driver completed, model run, time integration]
    example: [Training completed, training finished, 'Driver completed.', done training in 61.0 seconds, 2 epochs completed in 0.002 hours.]
    counter_example: 'training done for epoch 3'
  - re: '\b(?:normal termination|terminated normally|normal end of|ended normally|completed normally|successful termination)\b(?!,? but)'
    ignorecase: true
    example: 'Normal termination of Gaussian 16'
    counter_example: [abnormal termination, 'Primary job  terminated normally, but 1 process returned']
  - re: '^.{0,60}?(?:\bTraining time:? \d+:\d\d:\d\d\s*$|\b[Ee]arly [Ss]topping(?: triggered| at (?:epoch|step)|[.!]*$))'
    contains: [Training time, arly stopping, arly Stopping]
    example: ['Training time 1:02:03', Early stopping at epoch 12]
    counter_example: ['EarlyStopping counter: 1 out of 7', 'Early stopping patience: 10']
  - re: '^\W*SUCCESS(?:\W*$|: (?:done|finished|job)\b)'
    by: script
    example: 'SUCCESS: done at noon'
  - re: '^wandb: Waiting for W&B process to finish.*\(success\)'
    by: script
    example: 'wandb: Waiting for W&B process to finish... (success).'
  - re: '^\W*(?:\[[^\]]*\] *|INFO\W+)*(?:[\w.-]+ )?(?:(?:job|run|script|program)s?(?: \S+)? )(?:has )?(?:(?:finished|completed|ended|exited|ran|run) (?:successfully|normally)|succeeded|successfully (?:finished|completed))\b|^Successfully completed\.$'
    ignorecase: true
    contains: [successfully, normally, succeeded]
    by: script
    example: ['Script run successfully: OK', Job exited normally., Job 12 completed successfully]
  - re: '^(?:\[[^\]]*\] *)*\W*(?:(?:[\w.-]+ ){0,4}?(?:with )?|job (?:ended|finished|completed) .* with )(?:exit(?:ed with)?[ _]?(?:code|status)?|return[ _]?code|rc)(?: is| was)?[ :=]+0(?::0)?\W*(?:$|at\b)'
    ignorecase: true
    contains: [exit, return code, returncode, return_code, 'rc=']
    by: script
    example: [EXIT_CODE=0, '[run-3] exit=0', 'Job finished with exit code 0']
    counter_example: ['exit 0 if all is well', 'ExitCode=0:0 Reason=None']
  - re: '^(?:\[[^\]]*\] *|[\w.:-]* ?\W*INFO\W+)*\W*(?:(?:all |the |slurm |batch )?(?:[\w.-]+ )?(?:job|run|script|program|model|benchmark|experiment|pipeline|workflow|rocket|evaluation|inference|test|testing|analysis|fine-?tuning|pre-?training)s?(?: \d+| \(.*?\))* (?:is |has |have |are )?(?:all )?|all )?(?:finished|completed?|done)(?: successfully)?(?:\W*$|:? (?:at|on|in)\b|: |[.!] (?:results?|outputs?) )'
    ignorecase: true
    contains: [finished, complete, done]
    by: closing
    example: [Job finished., Done., ' OCEAN model finished', 'Job 12 completed at Tue Mar 17 14:34:17 CET 2026']
    counter_example: ['Loading done', 'tile 3 done']

signatures:
  own-nan:
    re: '\b(?:loss|residual|energy|temperature|error norm|time ?step|dt|cfl)\w*["'']?\s*[=:]?\s*[-+]?(?:nan|inf|infinity)\b(?! (?:count|iter|check))'
    ignorecase: true
    contains: [': nan', '= nan', '  nan', 'loss nan', 'residual nan', 'energy nan', '=nan', ':nan', '-nan', '+nan', ': inf', '= inf', '=inf',
               'loss inf', ':inf ', ' -inf', '=-inf', infinity]
    role: precursor
    kind: numerical
    explains: [crash, application, numerical, unknown]
    summary: Values turned NaN or infinite
    example: 'step 29 of 60  t=870.0  residual=-nan'
    counter_example: ['number of nan iterations:   0', 'best_loss: inf']
  divergence:
    re: >-
      (?<text>.*(?:\b(?:solution|solver|simulation|model|run|training|loss|iteration|scf)\s(?:has\s|is\s)?(?:diverged|blew\sup|blown\sup|exploded|(?<=is\s)nan|not\sfinite)|\b(?:nans?|infs?|non-?finite)(?:\s(?:or|and)\s\w+)?(?:\svalues?|\sloss)?\s(?:was\s|were\s)?(?:detected|found|encountered|in\s(?:the\s)?(?:loss|field|solution|gradient))|\b(?:detected|found|encountered|got|returned|contains?)\s(?:an?\s|either\s`inf`,\s`)?(?:nans?|non-?finite)\b|\bdivergence\sdetected|to\ssatisfy\sthe\sconstraint\s(?:real|simplex|independentconstraint\(real)|\b(?:failed\sto|did\snot|does\snot|could\snot|has\snot)\sconverge|\bblow[\s-]?up\b|\bnumerical(?:ly)?\s(?:instability|unstable)|cfl\s(?:condition\s|criterion\s|limit\s)?(?:is\s|was\s)?(?:violat|exceeded)|time\s?step\s(?:is\s|became\s)?too\ssmall).*)
    ignorecase: true
    contains: [diverged, blew up, blown up, blowup, blow-up, blow up, exploded, is nan, not finite, nan detected, nans detected, nan found,
               nans found, nan encountered, nan value, nan loss, nan or, nan in, nans in, nan was, non-finite, nonfinite, detected nan,
               found nan, encountered nan, got nan, contains nan, contain nan, 'contains either `inf`', divergence detected,
               satisfy the constraint, to converge, not converge, numerical instab,
               numerically unst, cfl violat, cfl condition, cfl criterion, cfl exceeded, cfl limit, too small]
    kind: numerical
    fatal: if_last
    example: ['solution diverged, stopping', 'ValueError: Input contains NaN', 'Loss is nan, stopping training',
              "RuntimeError: Function 'MulBackward0' returned nan values in its 0th output."]
    counter_example: ['NaN count: 0', step 3 loss nan]
  unphysical:
    re: '(?<text>.*(?:\b(?:is|are|has|became|becomes) nans?\b|\bnegative (?:density|pressure|temperature|volume|thickness|depth)\b).*)'
    ignorecase: true
    contains: [is nan, are nan, has nan, became nan, becomes nan, negative dens, negative pres, negative temp, negative vol, negative thick,
               negative depth]
    kind: numerical
    fatal: if_last
    summary: Values turned unphysical
    example: ['Particle coordinate is NaN.', ' Negative density in cell 12 34 2']
  linear-algebra:
    re: '(?<text>(?:LinAlgError|LAPACK: Routine \w+ failed|\b(?i:matrix is (?:exactly )?singular|singular matrix|(?:is )?not positive[ -]definite)).*)'
    contains: [LinAlgError, 'LAPACK: Routine', singular, not positive]
    kind: numerical
    fatal: if_last
    summary: A linear-algebra routine failed
    example: ' LAPACK: Routine ZPOTRF failed!  1  1  1'
  wrapper-failure:
    re: >-
      ^(?:\[[^\]]*\]\s*)*\W*(?:error:\s)?(?<text>(?:the\s)?(?:slurm\s)?(?:job|run|script|simulation|training|model|program|experiment)(?:\s\d+|\srun|\sscript)?\s(?:has\s)?(?:failed|aborted|crashed)(?:\W*$|\s(?:with|at|after|on)\b.*|\s?[:(].*))
    ignorecase: true
    contains: [job failed, run failed, script failed, simulation failed, training failed, model failed, program failed, experiment failed,
               has failed, ' failed with', ' failed at', ' failed after', ' failed on', ' failed.', ' failed!', ' aborted', ' crashed']
    role: symptom
    fatal: likely
    catch_all: true
    example: [Run FAILED with exit status 1, Job failed., 'Script FAILED: no restart file']
  wrapper-verdict:
    re: '^\W*(?<text>FAIL(?:ED|URE)(?:!*$|: (?:done|finished|job|exit)\b.*)|\S+ exited with errors?\W*$)'
    contains: [FAILED, FAILURE, exited with error]
    role: symptom
    fatal: if_last
    catch_all: true
    example: ['FAILED: done at noon', Abaqus/Analysis exited with errors]
  abnormal-end:
    re: '(?<!trace |0 )\b(?:abnormal (?:end|termination)|terminated abnormally|ended abnormally)\b|E r r o r +t e r m i n a t i o n'
    ignorecase: true
    contains: [abnormal, t e r m i n a t i o n]
    role: symptom
    kind: application
    fatal: likely
    catch_all: true
    example: ['STOP ABNORMAL END: S/R INI_PARMS', ' E r r o r   t e r m i n a t i o n']
    counter_example: Stack trace terminated abnormally.
  wrapper-exit-code:
    re: >-
      ^(?:\[[^\]]*\]\s*)*\W*(?<text>(?:(?:[\w.-]+:?\s){0,5}?(?:with\s)?|job\s(?:ended|finished|completed)\s.*\swith\s)(?:exit[\s_]?(?:code|status)|(?<=training\s|job\s|script\s|run\s|program\s)exited\swith\s(?:code|status)|return[\s_]?code|exit(?==)|rc(?==))(?:\sis|\swas)?[\s:=]+-?[1-9]\d{0,2}(?::\d+)?\W*(?:$|at\b))
    ignorecase: true
    contains: [exit, return code, returncode, return_code, 'rc=']
    role: symptom
    fatal: likely
    catch_all: true
    example: [EXIT_CODE=1, 'Job finished with exit code 137', 'Exited with exit code 140.']
  tracked-failure:
    re: '^wandb: Waiting for W&B process to finish.*\(failed \d+\)'
    role: symptom
    kind: application
    fatal: likely
    catch_all: true
    example: 'wandb: Waiting for W&B process to finish... (failed 1).'
  fatal-line:
    re: '^\W*(?:\[[^\]]*\] *|\(\w+\) *|[\w.-]+: *|- )*\W*(?<text>(?:(?:EXITING because of )?FATAL(?: ERROR)?|Fatal(?: [Ee]rror)?|fatal error|PANIC|ABORT(?:ING|ED)?|Aborting|CRITICAL ERROR)\b(?!_| *=| errors?: 0).*)'
    contains: [FATAL, Fatal, fatal error, PANIC, ABORT, Aborting, CRITICAL ERROR]
    role: symptom
    kind: application
    fatal: if_last
    catch_all: true
    example: ['FATAL ERROR: the grid has no cells', '*** ABORT: bad input']
    counter_example: 'ABORT = false'
  error-line:
    re: '^\W*(?:\[[^\]]*\] *|\(\w+\) *|[\w./+-]+(?::\d+)*: *|\w+ - |- |\d+ +|(?:CUDA|Cuda|HIP|MPI|NetCDF|HDF5|[Rr]untime|[Ii]nternal|[Ii]nput) )*?\W*(?:ERROR|Error|(?:An )?error|CRITICAL)(?:[:!\]]|\s+[-~|]\s|\s+-|\s+(?:in|on|at)\b(?!.*[:=]\s*[-+]?\d*\.\d+(?:[eE][-+]?\d+)?\s*%?\s*$)|\s+(?:while|when|during|reading|opening|writing|loading|occurred|[Tt]ermination)\b|(?<=ERROR) +[A-Za-z])(?!\W*(?:[-+]?\d[\d.eE+-]*|none)\W*$)'
    contains: [ERROR, Error, 'error:', error in, error while, error on, error at, error occurred, CRITICAL]
    role: error
    fatal: if_last
    example: ['ERROR: record 7 failed validation', 'solver: error: no such option', ' Error in routine cdiaghg', '[ERROR] no input', 'CRITICAL:root:no input',
              '| ERROR    | main:12 - no input',
              'CUDA error at main.cu:42 code=9(cudaErrorInvalidConfiguration)']
    counter_example: ['error norm=6.9e-01', 'Error: 1.2e-05', 'solver check: 0 errors', 'ERROR = 0.001', 'Error at t=1.0: 0.0012']
  warning:
    re: '^.{0,120}?(?:\bWARN(?:ING)?\b(?<!NCCL WARN)|\b[Ww]arning[:\]]|\wWarning: )|^\[W\d* |^W\d{4} |^W [\w/]+\.cc:\d+\]|\bNCCL INFO\b|^\W*(?:DEBUG|Note|NOTE)\b'
    contains: [WARN, 'arning:', 'arning]', '[W ', '[W1', '[W2', '[W3', '[W4', '[W5', '[W6', '[W7', '[W8', '[W9', 'Note:', 'NOTE:', W tensorflow/, W external/]
    role: harmless
    example: ['WARNING: no such file, using defaults', 'x.py:3: UserWarning: CUDA out of memory', '[W304 10:15:02.4 TCPStore.cpp:1] recvValue failed']
  handled:
    re: '\b(?:retrying|will retry|trying again|falling back|fall back to|ignor(?:ed|ing)|skipping (?:this |the )?(?:batch|step|update)|this is (?:expected|harmless))\b'
    ignorecase: true
    contains: [retrying, will retry, trying again, falling back, fall back to, ignored, ignoring, skipping th, skipping batch,
               skipping step, skipping update, is expected, is harmless]
    role: harmless
    example: 'CUDA out of memory, retrying with a smaller batch'
  made-up-for:
    re: '(?:error|exception|fatal)\w*:(*COMMIT)(*FAIL)|(?:from scratch|[,.;] (?:creating|building|using|downloading|generating|skipping|continuing)|found in input tensor)\b'
    ignorecase: true
    contains: [from scratch, ', creating', '. creating', ', building', ', using', '. using', ', downloading', '. downloading', ', generating',
               ', skipping', '. skipping', ', continuing', '. continuing', in input tensor]
    role: harmless
    example: ['Directory out/ does not exist. Creating it.', 'model did not converge, using the last iterate']
    counter_example: 'FileNotFoundError: no such file, using data.bin'

vocabulary:
  decoration:
    re: '^[^A-Za-z0-9]*$'
    example: '--------'
  complaint:
    re: >-
      ^(?!\s*(?:File\s"|Traceback|#\d|at\s|srun:|slurmstepd|\+\s|[#|]\s+\S+\s{3}|(?-i:W\d{4}\s|.{0,60}\bINFO\b)|.{0,80}\bwarn|.*\.{6}))(?=.{0,200}?(?<![-+])\b(?:error|fatal|fail(?:s|ed|ure)?|abort(?:ing|ed)?|cannot|can't|could\snot|couldn't|unable\sto|invalid|illegal|bad\s(?!epochs)|not\s(?:found|supported|allowed|implemented|enough|defined|valid)|does\snot\s(?:exist|match)|no\ssuch|missing|mismatch|overflow|out\sof\s(?:range|bounds)|must\s(?:be|have)|too\s(?:many|few|large|small)|exceed(?:s|ed)|unknown(?=\s\w)|undefined|unrecogni[sz]ed|unexpected|wrong|inconsistent|negative(?!,)|stopping(?!\s\w)|usage(?=:))\b(?!\s*[=:]\s*(?:0|false|none|[\d.]+e)|\snorm))(?!.*\b(?:0|no)\s(?:errors?|fail))
    ignorecase: true
    example: ['rank 2: lookup table overflow in convection', 'could not open the restart file']
    counter_example: ['solver check: 0 errors, failed=0', 'error norm=6.9e-01', 'flags: -Wno-missing-braces', Stopping the monitor,
                      'ninja .................. [FAIL]']
